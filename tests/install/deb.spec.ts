import type { Page } from '@playwright/test';
import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '../e2e/fixture';
import { expectWorkingCommandLine, withApp, type Installed } from '../package/installed';
import { expectFinishedMatches, playWholeMatch } from '../package/play';

const NOBODY = 65534;
const PLACES = [
  '/usr/bin/farkle-house',
  '/usr/lib/farkle-house',
  '/usr/share/applications/farkle-house.desktop',
  '/usr/share/icons/hicolor/scalable/apps/farkle-house.svg',
];

test.skip(process.getuid?.() !== 0 || !existsSync('/usr/bin/dpkg'), 'Installing a .deb takes root, on Debian.');
test.setTimeout(900_000);

function install(): void {
  execFileSync('dpkg', [
    '--install',
    resolve(
      'dist',
      readdirSync('dist').find((name) => name.endsWith('.deb'))!,
    ),
  ]);
}

function remove(): void {
  execFileSync('dpkg', ['--purge', 'farkle-house'], { stdio: 'pipe' });
}

/** The command as an ordinary user finds it on the PATH, with a new home and no other settings. */
function asOrdinaryUser(folder: string): Installed {
  const { DISPLAY, XAUTHORITY } = process.env;
  const home = join(folder, 'home');
  chmodSync(folder, 0o755);
  mkdirSync(home);
  chownSync(home, NOBODY, NOBODY);
  if (XAUTHORITY) {
    copyFileSync(XAUTHORITY, join(home, '.Xauthority'));
    chownSync(join(home, '.Xauthority'), NOBODY, NOBODY);
  }
  const env = { PATH: '/usr/bin:/bin', HOME: home, DISPLAY, FARKLE_HOUSE_SEED: '1' };
  return { command: 'farkle-house', options: { cwd: home, env, uid: NOBODY, gid: NOBODY } };
}

/** A sandboxed page has a system call filter, and process numbers of its own. */
async function expectSandboxed(page: Page): Promise<void> {
  const session = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const status = readFileSync(`/proc/${processInfo.find(({ type }) => type === 'renderer')!.id}/status`, 'utf8');
  expect(status).toMatch(new RegExp(`^Uid:\\s+${NOBODY}\\s`, 'm'));
  expect(status).toMatch(/^Seccomp:\s+2$/m);
  expect(status).toMatch(/^NSpid:\t\d+\t\d+/m);
}

test('the .deb runs sandboxed for an ordinary user, whose history outlives reinstalling and removal', async ({
  folder,
}) => {
  test.skip(
    spawnSync('dpkg', ['--status', 'farkle-house']).status === 0,
    'This would remove the copy that is installed.',
  );
  const installed = asOrdinaryUser(folder);
  try {
    install();
    expect(PLACES.filter(existsSync)).toEqual(PLACES);
    expect(statSync('/usr/lib/farkle-house/chrome-sandbox')).toMatchObject({ uid: 0, mode: 0o104755 });
    await withApp(installed, async (page) => {
      await expectSandboxed(page);
      await playWholeMatch(page);
    });

    install();
    // As on a system that does not let its users make namespaces, where the setuid helper has to.
    await withApp({ ...installed, args: ['--disable-namespace-sandbox'] }, async (page) => {
      await expectSandboxed(page);
      await expectFinishedMatches(page, 1);
    });

    remove();
    expect(PLACES.filter(existsSync)).toEqual([]);
    expect(existsSync(join(folder, 'home/.local/share/farkle-house'))).toBe(true);

    install();
    await withApp(installed, (page) => expectFinishedMatches(page, 1));
    expectWorkingCommandLine(installed);
  } finally {
    remove();
  }
});
