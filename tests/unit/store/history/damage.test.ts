import Sqlite from 'better-sqlite3';
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HistoryJobs } from '../../../../src/main/host/history/jobs';
import { Upkeep } from '../../../../src/main/host/history/upkeep';
import { isBackupDue, listBackups, makeBackup } from '../../../../src/main/store/history/backups';
import { backupsFolder, historyPath } from '../../../../src/main/store/history/files';
import type { History } from '../../../../src/main/store/history/history';
import { connect } from '../../../../src/main/store/history/open';
import { MIGRATIONS } from '../../../../src/main/store/history/schema';
import type { Backup } from '../../../../src/shared/model/history';
import type { Problem } from '../../../../src/shared/model/result';
import { byTotals, DAY, playedMatch, setupOf, START } from './matches';
import { append, everything, freshHistory, idsOf, integrityOf, refusalOf } from './support';

const PAGE = 4096;

function filled(count = 3): History {
  const history = freshHistory();
  history.createMany(Array.from({ length: count }, (_, seed) => playedMatch(seed, setupOf(['Ann', 'Ben']))));
  return history;
}

const backUp = (history: History, reason: Backup['reason'] = 'manual', now = Date.now()) =>
  history.use(({ database }) => makeBackup(database, history.folder, reason, now));

const upkeepOf = (history: History, troubles: Problem[] = []) =>
  new Upkeep(history, new HistoryJobs(history.folder, () => {}), (problem) => troubles.push(problem));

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

  const upkeep = upkeepOf(history);
  const { setAside } = await upkeep.restore(name);
  expect(readFileSync(setAside!).equals(bytes)).toBe(true);
  expect([upkeep.trouble(), integrityOf(history), everything(history)]).toEqual([null, 'ok', before]);
});

test('what was played after the backup is rescued from a cut file, where it can be read', async () => {
  const history = freshHistory();
  history.createMany([byTotals('open', ['Ann', 'Ben'], [300], START - DAY)]);
  const name = backUp(history);
  append(history, 'open', { type: 'total', points: 4000 });
  for (let seed = 0; seed < 60; seed++) history.createMany([playedMatch(seed, setupOf(['Ann', 'Ben']))]);
  const before = everything(history);
  spoil(history, cutBy(PAGE));

  const { rescued } = await upkeepOf(history).restore(name);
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
  const upkeep = upkeepOf(history, troubles);
  expect(upkeep.trouble()).toBeNull();
  await upkeep.backUpIfDue();
  expect([troubles, listBackups(history.folder)]).toMatchObject([[{ code: 'history-damaged' }], []]);
  expect((await upkeep.restore(null)).rescued).toBeGreaterThan(25);
  expect([upkeep.trouble(), integrityOf(history)]).toEqual([null, 'ok']);
});

test('a database from a newer version is left untouched', async () => {
  const history = filled();
  const name = backUp(history);
  const bytes = spoil(history, withSql('PRAGMA user_version = 99'));
  expect(refusalOf(() => idsOf(history)).message).toMatch(/from a newer Farkle House: it has format 99/);
  await expect(upkeepOf(history).restore(name)).rejects.toMatchObject({ code: 'history-newer' });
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

test('backups rotate, each reason by itself', () => {
  const history = filled(1);
  backUp(history, 'upgrade', START);
  for (let day = 1; day <= 10; day++) backUp(history, 'daily', START + day * DAY);
  expect(listBackups(history.folder).map(({ madeAt }) => (madeAt - START) / DAY)).toEqual([10, 9, 8, 7, 6, 5, 4, 0]);
});

test('a backup is due a day after the last, if the history has changed', async () => {
  const history = freshHistory();
  const upkeep = upkeepOf(history);
  await upkeep.backUpIfDue();
  expect(listBackups(history.folder)).toEqual([]);
  history.createMany([byTotals('a', ['Ann'], [])]);
  await upkeep.backUpIfDue();
  await upkeep.backUpIfDue();
  expect(listBackups(history.folder)).toMatchObject([{ reason: 'daily' }]);
  expect(isBackupDue(history.folder, Date.now() + 2 * DAY)).toBe(false);
  append(history, 'a', { type: 'total', points: 50 });
  expect([DAY / 2, 2 * DAY].map((later) => isBackupDue(history.folder, Date.now() + later))).toEqual([false, true]);
});

test('restoring over a sound history can be undone, and another program sees it', async () => {
  const history = filled(2);
  const other = freshHistory(history.folder);
  const name = backUp(history);
  other.createMany([byTotals('later', ['Cat'], [], START + DAY)]);
  const upkeep = upkeepOf(history);
  expect(await upkeep.restore(name)).toEqual({ setAside: null, rescued: 0 });
  expect([idsOf(history), idsOf(other, { search: 'cat' })]).toEqual([['match-1', 'match-0'], []]);
  await upkeep.restore(listBackups(history.folder).find(({ reason }) => reason === 'restore')!.name);
  expect(idsOf(other, { search: 'cat' })).toEqual(['later']);
  expect(history.use(({ database }) => database.pragma('journal_mode', { simple: true }))).toBe('wal');
});

test('a bad backup, or none, never replaces a sound history', async () => {
  const history = filled();
  const name = backUp(history);
  cutBy(PAGE)(join(backupsFolder(history.folder), name));
  const upkeep = upkeepOf(history);
  await expect(upkeep.restore(name)).rejects.toThrow(/is damaged. Nothing was changed/);
  await expect(upkeep.restore('../history.sqlite')).rejects.toMatchObject({ code: 'no-such-backup' });
  await expect(upkeep.restore(null)).rejects.toMatchObject({ code: 'not-damaged' });
  expect([idsOf(history).length, readdirSync(backupsFolder(history.folder))]).toEqual([3, [name]]);
});
