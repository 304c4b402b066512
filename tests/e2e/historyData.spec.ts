import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, expectNoOverflow, test, type App } from './fixture';
import { App as CommandLine, ELECTRON } from './support/app';
import { addMatches, byTotals, family, writeExport } from './support/history';
import { startMatch } from './support/table';

const idsOf = (app: App): string[] =>
  JSON.parse(app.cli('history', 'list', '--json')).map(({ id }: { id: string }) => id);
const FAMILY = ['open', 'birthday', 'party', 'old'];

test('the window imports and exports, and explains a bad file', async ({ launch, folder }) => {
  const app = await launch();
  const { page } = app;
  await app.go('history/data');
  const importButton = page.getByRole('button', { name: 'Import a JSON export' });

  await app.stubOpenDialog(writeExport(join(folder, 'bad.json'), [byTotals('x', ['Ann'], [4000, 50], 1)]));
  await importButton.click();
  await expect(page.getByRole('alert')).toHaveText(/bad.json, line 1, match 1: move 2 breaks the rules/);
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expect(page.getByRole('row', { name: /Made by you/ })).toBeVisible();
  await app.expectAccessible();
  await app.screenshots('history-data');
  expect(idsOf(app)).toEqual([]);

  addMatches(app, family().slice(0, 1));
  await app.stubOpenDialog(
    writeExport(join(folder, 'good.json'), [...family(), byTotals('x', ['Ann'], [4000, 50], 1)]),
  );
  await importButton.click();
  await expect(page.getByText('Imported 3 matches, and skipped 1 already here.')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText(/1 match was not imported.*match 5: move 2 breaks the rules/s);

  await app.stubSaveDialog(join(folder, 'out'));
  await page.getByRole('button', { name: 'Export everything as JSON' }).click();
  await expect(page.getByText('Exported 4 matches.')).toBeVisible();
  await page.getByRole('button', { name: 'Export everything as JSON' }).click();
  await expect(page.getByText('out.json already exists.')).toBeVisible();
  const elsewhere = new CommandLine(join(folder, 'elsewhere'));
  expect(JSON.parse(elsewhere.cli('history', 'import', join(folder, 'out.json'), '--json'))).toEqual({
    imported: 4,
    skipped: 0,
  });
  expect(idsOf(elsewhere)).toEqual(FAMILY);

  await page.getByRole('button', { name: 'Export turns as CSV' }).click();
  await expect.poll(() => readdirSync(folder)).toContain('out.csv');
  expect(readFileSync(join(folder, 'out.csv'), 'utf8').trim().split('\r\n')).toHaveLength(1 + 3 + 2 + 13 + 1);
  await app.resize(900, 600, 2);
  await expectNoOverflow(page);
});

test('the command line lists, exports and refuses', ({ folder, dataFolder }) => {
  const line = new CommandLine(dataFolder);
  expect([line.cli('history', 'list'), line.cli('history', 'list', '--json')]).toEqual(['No matches.\n', '[]\n']);
  addMatches(line, family());
  expect(line.cli('history', 'list', '--search', 'grandma')).toMatch(
    /^birthday .*real dice: Ben 500, Zoë 4,050 \(won\)\n$/,
  );
  expect(JSON.parse(line.cli('history', 'list', '--limit', '1', '--json'))).toMatchObject([
    {
      id: 'open',
      finished: false,
      players: [
        { name: 'Ann', score: 1550 },
        { name: 'Ben', score: 0 },
      ],
    },
  ]);
  line.cli('simulate', '--rules', 'tavern', '--players', 'steady,steady', '--matches', '600', '--save');
  expect(new Set(idsOf(line)).size).toBe(604);
  expect(JSON.parse(line.cli('history', 'export', join(folder, 'turns.csv'), '--json'))).toEqual({ exported: 604 });
  const refusal = expect.objectContaining({
    status: 2,
    stderr: expect.stringMatching(/^[^\n]*there is no such file[^\n]*\n$/),
  });
  expect(() => line.cli('history', 'import', join(folder, 'none.json'))).toThrow(refusal as never);
});

test('a stopped simulation says how many matches it saved', async ({ dataFolder }) => {
  test.skip(process.platform === 'win32', 'Windows cannot send a signal to a program.');
  const line = new CommandLine(dataFolder);
  const args = 'out/main/cli.js simulate --rules tavern --players steady,steady --matches 1000000 --save'.split(' ');
  const child = spawn(ELECTRON, args, { env: { ...line.env, ELECTRON_RUN_AS_NODE: '1' } });
  let said = '';
  child.stderr.on('data', (data) => (said += data));
  const closed = once(child, 'close');
  try {
    await expect.poll(() => line.cli('history', 'list', '--limit', '1')).toContain('Tavern');
  } finally {
    child.kill('SIGINT');
  }
  expect(await closed).toEqual([130, null]);
  const saved = /Stopped. Saved ([\d,]+) of 1,000,000 matches/.exec(said)?.[1]?.replaceAll(',', '');
  expect(JSON.parse(line.cli('history', 'export', join(dataFolder, 'all.csv'), '--json'))).toEqual({
    exported: Number(saved),
  });
});

test('a stopped export leaves no draft', async ({ dataFolder, folder }) => {
  test.skip(process.platform === 'win32', 'Windows cannot send a signal to a program.');
  const line = new CommandLine(dataFolder);
  line.cli(...'simulate --rules tavern --players steady,steady --matches 1000 --save'.split(' '));
  const watcher = watch(folder, () => child.kill('SIGINT'));
  const args = ['out/main/cli.js', 'history', 'export', join(folder, 'all.csv')];
  const child = spawn(ELECTRON, args, { env: { ...line.env, ELECTRON_RUN_AS_NODE: '1' } });
  await once(child, 'close');
  watcher.close();
  // On a busy machine the export may be whole before the signal arrives.
  expect(readdirSync(folder).filter((name) => name !== 'all.csv')).toEqual(['data']);
});

test('a damaged match is named, and repaired from a backup', async ({ launch, dataFolder }) => {
  addMatches(new CommandLine(dataFolder), family());
  const path = join(dataFolder, 'history.sqlite');
  const bytes = readFileSync(path);
  bytes[bytes.indexOf('"points":4050')] = 0;
  writeFileSync(path, bytes);

  const app = await launch();
  const { page } = app;
  await app.go('history');
  await expect(page.getByText('1 match is damaged, and left out')).toBeVisible();
  await app.screenshot('history-damaged-match');
  await page.getByRole('link', { name: 'Repair or remove' }).click();
  await expect(page.getByRole('region', { name: 'Damaged matches' })).toContainText(/Ben and Zoë.*has it whole/s);
  await app.screenshot('history-repair');
  await page.getByRole('button', { name: 'Repair' }).click();
  await expect(page.getByRole('region', { name: 'Damaged matches' })).toBeHidden();
  expect(app.cli('history', 'check')).toBe('No match is damaged.\n');
});

test('finishing a match makes a backup, which can be restored', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await (await startMatch(app, { target: 500 })).playToEnd();
  await expect
    .poll(() => page.evaluate(() => window.farkle.history.backups()))
    .toMatchObject({ value: [{ reason: 'daily' }] });
  addMatches(app, family());
  await app.go('history/data');
  await page.getByRole('row', { name: /Daily/ }).getByRole('button', { name: 'Restore' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('row', { name: /Before a restore/ })).toBeVisible();
  expect(idsOf(app)).toHaveLength(1);
});

test('with a cut database the app opens, explains, and restores the last backup', async ({ launch, dataFolder }) => {
  const app = await launch();
  addMatches(app, family());
  await app.page.evaluate(() => window.farkle.history.backUp());
  await app.quit();
  const path = join(dataFolder, 'history.sqlite');
  truncateSync(path, statSync(path).size / 2);
  const cut = readFileSync(path);
  expect(() => idsOf(app)).toThrow(/is damaged/);

  const page = await app.start();
  const dialog = page.getByRole('dialog', { name: 'The match history cannot be used' });
  await expect(dialog).toContainText(/is damaged.*The latest backup is from/s);
  await app.expectAccessible();
  await app.screenshots('history-damaged');
  await dialog.getByRole('button', { name: 'Restore the latest backup' }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('region', { name: 'Unfinished matches' })).toContainText('1,550');
  expect(idsOf(app)).toEqual(FAMILY);
  const [aside = ''] = readdirSync(join(dataFolder, 'damaged'));
  expect(readFileSync(join(dataFolder, 'damaged', aside)).equals(cut)).toBe(true);
});

test('a database from a newer version is explained, and left untouched', async ({ launch, dataFolder }) => {
  addMatches(new CommandLine(dataFolder), family());
  const path = join(dataFolder, 'history.sqlite');
  const newer = readFileSync(path);
  newer.writeUInt32BE(99, 60); // Where SQLite keeps user_version.
  writeFileSync(path, newer);

  const app = await launch();
  await expect(app.page.getByRole('dialog')).toContainText('is from a newer Farkle House');
  await app.page.keyboard.press('Escape');
  for (const route of ['history', 'stats']) {
    await app.go(route);
    await expect(app.page.getByRole('alert')).toContainText('Install the newer version');
  }
  await app.screenshot('history-newer');
  await app.quit();
  expect(readFileSync(path).equals(newer)).toBe(true);
});
