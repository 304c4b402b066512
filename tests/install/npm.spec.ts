import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../e2e/fixture';
import { expectWorkingCommandLine, withApp } from '../package/installed';
import { playWholeMatch } from '../package/play';

// Each route starts from a clone of the last commit, which is deleted before the installed command runs.

test.skip(process.platform === 'win32', 'The paths here are those of Linux and macOS.');
test.setTimeout(900_000);

/** As in a user's shell, with nothing left over from the npm command that runs the tests. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|INIT_CWD|FARKLE_|NODE$)/.test(name),
  ),
);

function run(cwd: string, program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd, env, stdio: 'pipe' });
}

function cloneInto(folder: string): string {
  run(folder, 'git', 'clone', process.cwd(), 'clone');
  return join(folder, 'clone');
}

function install(folder: string, source: string): void {
  run(folder, 'npm', 'install', '-g', '--prefix', join(folder, 'prefix'), source);
}

async function expectWorkingInstall(folder: string): Promise<void> {
  const shipped = readdirSync(join(folder, 'prefix/lib/node_modules/farkle-house'));
  expect(shipped.filter((name) => name !== 'README.md').sort()).toEqual([
    'LICENSE',
    'node_modules',
    'out',
    'package.json',
    'scripts',
  ]);

  const cwd = join(folder, 'elsewhere');
  mkdirSync(cwd);
  const installed = {
    command: join(folder, 'prefix/bin/farkle-house'),
    options: { cwd, env: { ...env, FARKLE_HOUSE_DATA: join(folder, 'data'), FARKLE_HOUSE_SEED: '1' } },
  };
  expectWorkingCommandLine(installed);
  await withApp(installed, playWholeMatch);
}

test('npm install -g, from the tarball of npm pack', async ({ folder }) => {
  const clone = cloneInto(folder);
  run(clone, 'npm', 'pack', '--pack-destination', folder);
  rmSync(clone, { recursive: true });
  install(folder, `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`);
  await expectWorkingInstall(folder);
});

test('npm install -g, from a git URL', async ({ folder }) => {
  const clone = cloneInto(folder);
  install(folder, `git+${pathToFileURL(clone)}`);
  rmSync(clone, { recursive: true });
  await expectWorkingInstall(folder);
});
