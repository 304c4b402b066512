import Sqlite from 'better-sqlite3';
import { readdirSync, truncateSync, utimesSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { backupPath, listBackups } from '../../../../src/main/store/history/backups/backupFiles';
import { describeBackups, matchesOnlyIn } from '../../../../src/main/store/history/backups/contents';
import { isBackupDue } from '../../../../src/main/store/history/backups/makeBackup';
import { backupsFolder, historyPath } from '../../../../src/main/store/history/files';
import type { History } from '../../../../src/main/store/history/history';
import { listPlayers } from '../../../../src/main/store/history/players';
import { restoreInPlace } from '../../../../src/main/store/history/restore';
import { byTotals, DAY, START } from './matches';
import { backUp, filled, jobsOf, recoveryOf } from './recovery';
import { append, exported, freshHistory, idsOf, importInto, playerId } from './support';

const daysOf = ({ folder }: History) => listBackups(folder).map(({ madeAt }) => (madeAt - START) / DAY);
const newest = ({ folder }: History, why: string) => listBackups(folder).find(({ reason }) => reason === why)!.name;

test('backups rotate, each reason by itself, and those that the user asked for stay', () => {
  const history = filled(1);
  backUp(history, 'upgrade', START);
  for (let day = 1; day <= 10; day++) backUp(history, 'daily', START + day * DAY);
  expect(daysOf(history)).toEqual([10, 9, 8, 7, 6, 5, 4, 0]);
  for (let day = 11; day <= 18; day++) backUp(history, 'manual', START + day * DAY);
  expect(daysOf(history)).toHaveLength(16);
});

test.each<[string, (history: History) => void]>([
  ['a match', (history) => history.createMany([byTotals('new', ['Cat'], [4000], START + DAY)])],
  ['the later moves of a match', (history) => append(history, 'open', { type: 'total', points: 4000 })],
])('no number of restores removes the only copy of %s', async (_, play) => {
  const history = freshHistory();
  history.createMany([byTotals('open', ['Ann', 'Ben'], [300])]);
  const name = backUp(history);
  play(history);
  const before = exported(history);
  for (let times = 0; times < 5; times++) await restoreInPlace(history, name);

  const [spared, ...others] = describeBackups(history.folder).filter((backup) => backup.spared);
  expect([others, listBackups(history.folder).length, matchesOnlyIn(history.folder, spared!.name)]).toEqual([[], 5, 1]);
  await restoreInPlace(history, spared!.name);
  expect(exported(history)).toBe(before);
});

test('each backup is listed with its number of matches and its newest, or as unreadable', () => {
  const history = filled(2);
  truncateSync(backupPath(history.folder, backUp(history, 'manual', START)), 100);
  history.createMany([byTotals('new', ['Cat', 'Dev'], [], START + DAY)]);
  backUp(history, 'daily', START + DAY);
  expect(describeBackups(history.folder)).toMatchObject([
    { matches: 3, newest: { startedAt: START + DAY, players: ['Cat', 'Dev'] } },
    { matches: null, newest: null },
  ]);
});

test('a backup is due on each day of the calendar on which the history changed', () => {
  const history = filled(1);
  const at = (day: number, hour: number) => new Date(2025, 2, day, hour).getTime();
  const changeAt = (time: number) => utimesSync(historyPath(history.folder), time / 1000, time / 1000);
  backUp(history, 'daily', at(5, 21));
  history.close();
  changeAt(at(5, 20));
  expect(isBackupDue(history.folder, at(8, 12))).toBe(false);
  changeAt(at(5, 22));
  expect([at(5, 23), at(6, 19)].map((now) => isBackupDue(history.folder, now))).toEqual([false, true]);
});

test('the daily backup waits for the first match', async () => {
  const history = freshHistory();
  const recovery = recoveryOf(history);
  await recovery.backUpIfDue();
  expect(listBackups(history.folder)).toEqual([]);
  history.createMany([byTotals('a', ['Ann'], [])]);
  await recovery.backUpIfDue();
  expect(listBackups(history.folder)).toMatchObject([{ reason: 'daily' }]);
});

test('a merge and an import are each undone by the backup made before them', async () => {
  const history = freshHistory();
  history.createMany([byTotals('a', ['Ann'], [50]), byTotals('b', ['Annie'], [100], START + 1)]);
  const before = exported(history);
  await jobsOf(history).run('merge', { from: playerId(history, 'Annie'), into: playerId(history, 'Ann') });
  expect(history.use(listPlayers)).toHaveLength(1);
  await restoreInPlace(history, newest(history, 'merge'));
  expect(exported(history)).toBe(before);

  importInto(history, before);
  expect(listBackups(history.folder).map(({ reason }) => reason)).not.toContain('import');
  importInto(history, exported(filled()));
  await restoreInPlace(history, newest(history, 'import'));
  expect(exported(history)).toBe(before);
});

test('a restore while another program is writing says that nothing was restored', async () => {
  const history = filled(1);
  const name = backUp(history);
  history.createMany([byTotals('later', ['Cat'], [], START + DAY)]);
  const writer = new Sqlite(historyPath(history.folder));
  onTestFinished(() => void writer.close());
  writer.exec('BEGIN IMMEDIATE');
  await expect(restoreInPlace(history, name)).rejects.toThrow(/^Nothing was restored. Another program/);
  expect([idsOf(history), readdirSync(backupsFolder(history.folder))]).toEqual([['later', 'match-0'], [name]]);
  writer.exec('ROLLBACK');
  await restoreInPlace(history, name);
  expect(idsOf(history)).toEqual(['match-0']);
});

test('restoring over a sound history can be undone, and another program sees it', async () => {
  const history = filled(2);
  const other = freshHistory(history.folder);
  const name = backUp(history);
  other.createMany([byTotals('later', ['Cat'], [], START + DAY)]);
  const recovery = recoveryOf(history);
  expect(await recovery.restore(name)).toEqual({ setAside: null, rescued: 0 });
  expect([idsOf(history), idsOf(other, { search: 'cat' })]).toEqual([['match-1', 'match-0'], []]);
  await recovery.restore(newest(history, 'restore'));
  expect(idsOf(other, { search: 'cat' })).toEqual(['later']);
  expect(history.use(({ database }) => database.pragma('journal_mode', { simple: true }))).toBe('wal');
});

test('a bad backup, or none, never replaces a sound history', async () => {
  const history = filled();
  const name = backUp(history);
  truncateSync(backupPath(history.folder, name), 8192);
  const recovery = recoveryOf(history);
  await expect(recovery.restore(name)).rejects.toThrow(/is damaged. Nothing was changed/);
  await expect(recovery.restore('../history.sqlite')).rejects.toMatchObject({ code: 'no-such-backup' });
  await expect(recovery.restore(null)).rejects.toMatchObject({ code: 'not-damaged' });
  expect([idsOf(history).length, readdirSync(backupsFolder(history.folder))]).toEqual([3, [name]]);
});
