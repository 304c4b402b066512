import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '../e2e/fixture';
import { askJson, expectWorkingCommandLine, withApp, type Installed } from './installed';
import { expectFinishedMatches, playWholeMatch } from './play';

const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
const { command, binary, resources } = {
  linux: {
    command: 'dist/farkle-house/farkle-house',
    binary: 'dist/farkle-house/farkle-house-app',
    resources: 'dist/farkle-house/resources',
  },
  win32: {
    command: `dist/win${arch}-unpacked/Farkle House.exe`,
    binary: `dist/win${arch}-unpacked/Farkle House.exe`,
    resources: `dist/win${arch}-unpacked/resources`,
  },
  darwin: {
    command: `dist/mac${arch}/Farkle House.app/Contents/MacOS/Farkle House`,
    binary: `dist/mac${arch}/Farkle House.app`,
    resources: `dist/mac${arch}/Farkle House.app/Contents/Resources`,
  },
}[process.platform as 'linux' | 'win32' | 'darwin'];

function packaged(folder: string, command: string): Installed {
  const env = { ...process.env, FARKLE_HOUSE_DATA: join(folder, 'data'), FARKLE_HOUSE_SEED: '1' };
  return { command: resolve(command), options: { cwd: folder, env } };
}

function packagingTool(script: string, ...args: string[]): string {
  const env = { ...process.env, FORCE_COLOR: '0' };
  const path = join('packaging/node_modules/@electron', script);
  return execFileSync(process.execPath, [path, ...args], { env, encoding: 'utf8' });
}

test('a match against perfect play runs to its end, and is there after a restart', async ({ folder, dataFolder }) => {
  await withApp(packaged(folder, command), playWholeMatch);
  await withApp(packaged(folder, command), (page) => expectFinishedMatches(page, 1));
  const log = join(dataFolder, 'errors.log');
  // A machine with no graphics card loses its GPU process.
  const errors = existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
  expect(errors.filter((line) => line && !line.includes('GPU process'))).toEqual([]);
});

test('dates are in the order of the region, whatever its language', async ({ folder }) => {
  test.skip(process.platform !== 'linux', 'Only there does the environment set the region.');
  const inPrague = packaged(folder, command);
  Object.assign(inPrague.options.env!, { LC_ALL: '', LC_TIME: 'cs_CZ.UTF-8', LANGUAGE: 'cs:en' });
  await withApp(inPrague, async (page) => {
    expect(await page.evaluate(() => new Date(2024, 2, 5).toLocaleDateString(navigator.language))).toBe('05/03/2024');
  });
});

test('the fuses are set', () => {
  const fuses = packagingTool('fuses/dist/bin.js', 'read', '--app', binary);
  const off = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
  ];
  for (const fuse of off) expect(fuses).toContain(`${fuse} is Disabled`);
  for (const fuse of ['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation'])
    expect(fuses).toContain(`${fuse} is Enabled`);
});

test('only what runs is shipped, with its licences', () => {
  const files = packagingTool('asar/bin/asar.js', 'list', join(resources, 'app.asar'))
    .replaceAll('\\', '/')
    .trim()
    .split(/\r?\n/);
  expect(
    files.filter((file) => !/^\/(out|entry\.js|package\.json|node_modules($|\/better-sqlite3))/.test(file)),
  ).toEqual([]);
  expect(files.filter((file) => /\.(ts|svelte|map|c|cpp|h|gyp)$/.test(file))).toEqual([]);
  expect(files.filter((file) => file.endsWith('.node'))).toEqual([
    expect.stringContaining(`${process.platform}-${process.arch}`),
  ]);
  expect(readdirSync(resources)).not.toContain('default_app.asar');
  if (process.platform !== 'darwin')
    expect(readdirSync(join(resources, '../locales')).sort()).toEqual(['en-GB.pak', 'en-US.pak']);

  const licences = readFileSync(join(resources, 'THIRD-PARTY-LICENSES.txt'), 'utf8');
  for (const text of ['\nsvelte ', '\nzod ', '\nbetter-sqlite3 ', 'SIL OPEN FONT LICENSE'])
    expect(licences).toContain(text);
});

test('the portable archive runs where it is unpacked, command line and all', ({ folder }) => {
  test.skip(process.platform !== 'linux', 'Only Linux has an archive.');
  const archive = readdirSync('dist').find((name) => name.endsWith('.tar.gz'))!;
  const place = join(folder, 'my games');
  mkdirSync(place);
  execFileSync('tar', ['-xf', join('dist', archive), '-C', place]);
  const portable = packaged(folder, join(place, 'farkle-house/farkle-house'));
  expectWorkingCommandLine(portable);

  copyFileSync('rules/tabletop.json', join(folder, 'our rules.json'));
  expect(askJson(portable, 'check', 'our rules.json').end.target).toBe(10000);
});
