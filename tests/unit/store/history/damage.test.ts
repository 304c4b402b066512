import Sqlite from 'better-sqlite3';
import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listBackups } from '../../../../src/main/store/history/backups/backupFiles';
import { backupsFolder, historyPath } from '../../../../src/main/store/history/files';
import type { History } from '../../../../src/main/store/history/history';
import { connect } from '../../../../src/main/store/history/open';
import { MIGRATIONS } from '../../../../src/main/store/history/schema';
import type { Problem } from '../../../../src/shared/model/result';
import { backUp, filled, recoveryOf } from './recovery';
import { byTotals, DAY, playedMatch, setupOf, START } from './matches';
import { append, everything, freshHistory, idsOf, integrityOf, refusalOf } from './support';

const PAGE = 4096;

/** Closes the history, spoils its file, and returns the file's bytes. */
function spoil(history: History, how: (path: string) => void): Buffer {
  history.close();
  how(historyPath(history.folder));
  return readFileSync(historyPath(history.folder));
}

const cutBy = (bytes: number) => (path: string) => truncateSync(path, statSync(path).size - bytes);
const withSql = (sql: string) => (path: string) => void new Sqlite(path).exec(sql).close();

test.each<[string, (path: string) => void]>([
  ['cut by a byte', cutBy(1)],
  ['cut by half a page', cutBy(PAGE / 2)],
  ['cut by two pages', cutBy(2 * PAGE)],
  ['cut to its first page', (path) => truncateSync(path, PAGE)],
  ['cut to nothing', (path) => truncateSync(path, 0)],
  ['overwritten', (path) => writeFileSync(path, 'x'.repeat(PAGE))],
  ["another program's", withSql('PRAGMA application_id = 7')],
])('a database that is %s is explained, set aside as it was, and restored', async (_, how) => {
  const history = filled();
  const [before, name] = [everything(history), backUp(history)];
  const bytes = spoil(history, how);
  expect(refusalOf(() => idsOf(history)).message).toMatch(/history.sqlite, is damaged: .* restore a backup/);
  expect(refusalOf(() => history.createMany([byTotals('new', ['Ann'], [])])).code).toBe('history-damaged');

  const recovery = recoveryOf(history);
  const { setAside } = await recovery.restore(name);
  expect(readFileSync(setAside!).equals(bytes)).toBe(true);
  expect([recovery.trouble(), integrityOf(history), everything(history)]).toEqual([null, 'ok', before]);
});

test('what was played after the backup is rescued from a cut file, where it can be read', async () => {
  const history = freshHistory();
  history.createMany([byTotals('open', ['Ann', 'Ben'], [300], START - DAY)]);
  const name = backUp(history);
  append(history, 'open', { type: 'total', points: 4000 });
  for (let seed = 0; seed < 60; seed++) history.createMany([playedMatch(seed, setupOf(['Ann', 'Ben']))]);
  const before = everything(history);
  spoil(history, cutBy(PAGE));

  const { rescued } = await recoveryOf(history).restore(name);
  const after = everything(history);
  expect(rescued).toBe(after.length);
  expect(rescued).toBeGreaterThan(45);
  expect(after[0]?.log).toHaveLength(2);
  for (const match of after) expect(match).toEqual(before.find(({ id }) => id === match.id));
});

test('damage deep in the file is found by the daily backup, which it does not spoil', async () => {
  const history = filled(40);
  const page = history.use((open) => open.value<number>("SELECT max(pageno) FROM dbstat WHERE name = 'log'"))!;
  spoil(history, (path) => writeFileSync(path, readFileSync(path).fill(7, (page - 1) * PAGE, page * PAGE)));
  const troubles: Problem[] = [];
  const recovery = recoveryOf(history, troubles);
  expect(recovery.trouble()).toBeNull();
  await recovery.backUpIfDue();
  expect([troubles, listBackups(history.folder)]).toMatchObject([[{ code: 'history-damaged' }], []]);
  expect((await recovery.restore(null)).rescued).toBeGreaterThan(25);
  expect([recovery.trouble(), integrityOf(history)]).toEqual([null, 'ok']);
});

test('a database from a newer version is left untouched', async () => {
  const history = filled();
  const name = backUp(history);
  const bytes = spoil(history, withSql('PRAGMA user_version = 99'));
  expect(refusalOf(() => idsOf(history)).message).toMatch(/from a newer Farkle House: it has format 99/);
  await expect(recoveryOf(history).restore(name)).rejects.toMatchObject({ code: 'history-newer' });
  expect(readFileSync(historyPath(history.folder)).equals(bytes)).toBe(true);
  expect(readdirSync(history.folder).sort()).toEqual(['backups', 'history.sqlite']);
});

test('an upgrade is backed up first, and one that fails changes nothing', () => {
  const history = filled();
  const before = everything(history);
  history.close();
  const upgrade = 'ALTER TABLE matches ADD COLUMN place TEXT';
  expect(() => connect(history.folder, [...MIGRATIONS, upgrade, 'NOT SQL'])).toThrow(/syntax/);
  expect(everything(history)).toEqual(before);
  history.close();

  const { database } = connect(history.folder, [...MIGRATIONS, upgrade]);
  expect(database.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length + 1);
  expect(database.prepare('SELECT place FROM matches').all()).toHaveLength(3);
  database.close();
  const [backup] = listBackups(history.folder);
  expect(backup?.reason).toBe('upgrade');
  writeFileSync(historyPath(history.folder), readFileSync(join(backupsFolder(history.folder), backup!.name)));
  expect(everything(history)).toEqual(before);
});

test('a history that is missing beside its backups is lost, and not new', async () => {
  const history = filled();
  const [before, name] = [everything(history), backUp(history)];
  history.close();
  rmSync(historyPath(history.folder));
  expect(refusalOf(() => idsOf(history)).message).toMatch(/is missing, though this folder has had one/);
  expect(await recoveryOf(history).restore(name)).toEqual({ setAside: null, rescued: 0 });
  expect(everything(history)).toEqual(before);
});
