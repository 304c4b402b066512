import { chromium, expect, type Page } from '@playwright/test';
import { spawn, spawnSync, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

/** An installed `farkle-house`, with the user, folder and environment to run it in. */
export interface Installed {
  command: string;
  /** Switches for the app. */
  args?: string[];
  options: Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'>;
}

/** Opens the app and drives it over the debugging port, since its fuses shut the inspector that Playwright would use. */
export async function withApp(
  { command, args = [], options }: Installed,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const child = spawn(command, [...args, '--remote-debugging-port=0'], {
    ...options,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  try {
    await expect.poll(() => said, { timeout: 120_000 }).toMatch(/ws:\/\/\S+\s/);
    const browser = await chromium.connectOverCDP(/ws:\/\/\S+/.exec(said)![0]);
    const context = browser.contexts()[0]!;
    context.setDefaultTimeout(45_000);
    try {
      const page = context.pages()[0] ?? (await context.waitForEvent('page'));
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await use(page);
    } finally {
      // The app goes before it can answer.
      (await browser.newBrowserCDPSession()).send('Browser.close').catch(() => {});
      await exited;
    }
  } finally {
    child.kill();
  }
}

/** Runs a command with no display. */
function runCommand({ command, options }: Installed, args: string[], input = '') {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = options.env ?? process.env;
  const { status, stdout, stderr } = spawnSync(command, args, { ...options, env, input, encoding: 'utf8' });
  return { status, stdout, stderr };
}

/** What a command that must succeed prints with `--json`. */
export function askJson(installed: Installed, ...args: string[]) {
  const { status, stdout, stderr } = runCommand(installed, [...args, '--json']);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The command line answers, solves in workers, saves to SQLite, and refuses bad input in its usual way. */
export function expectWorkingCommandLine(installed: Installed): void {
  expect(runCommand(installed, ['--help']).stdout).toContain('Usage: farkle-house');
  const scored = runCommand(installed, ['score', '--rules', 'tavern', '--json'], '1 5\n2 3\n');
  expect(scored.stdout.match(/"best":\d+/g)).toEqual(['"best":150', '"best":0']);
  expect(askJson(installed, 'solve', '--rules', 'tavern', '--no-cache').firstPlayerWins).toBeCloseTo(0.5571, 4);

  const saved = askJson(installed, 'history', 'list').length;
  askJson(installed, 'simulate', '--rules=tavern', '--players=steady,perfect', '--matches=3', '--seed=1', '--save');
  expect(askJson(installed, 'history', 'list')).toHaveLength(saved + 3);

  const refused = runCommand(installed, ['check', 'missing.json']);
  expect(refused).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^farkle-house: .*missing.*\n$/) });
  expect(runCommand(installed, ['chekc'])).toMatchObject({ status: 2, stderr: expect.stringContaining('check') });
  if (process.platform !== 'linux') return;
  expect(runCommand(installed, [])).toMatchObject({ status: 1, stderr: expect.stringContaining('no display') });
}
