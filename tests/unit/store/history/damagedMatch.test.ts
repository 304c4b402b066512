import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listBackups } from '../../../../src/main/store/history/backups/backupFiles';
import { damagedFolder } from '../../../../src/main/store/history/files';
import type { History } from '../../../../src/main/store/history/history';
import { findDamagedMatches, repairMatch } from '../../../../src/main/store/history/repair';
import { exportHistory } from '../../../../src/main/store/history/transfer/exportHistory';
import type { Problem } from '../../../../src/shared/model/result';
import { DAY, START } from './matches';
import { backUp, filled, jobsOf, recoveryOf } from './recovery';
import { everything, exported, freshFolder, freshHistory, idsOf, importInto, refusalOf } from './support';

const FIRST_ROW = `match = (SELECT key FROM matches WHERE id = 'match-1') AND steps <= 64`;
const ILLEGAL = `'["223346"' || substr(entries, 10)`;
const NUL = `substr(entries, 1, 4) || char(0) || substr(entries, 6)`;

const spoil = (history: History, entries: string) =>
  history.use((open) => open.run(`UPDATE log SET entries = ${entries} WHERE ${FIRST_ROW}`));

const rawData = ({ folder }: History) =>
  readdirSync(damagedFolder(folder)).map((name) => JSON.parse(readFileSync(join(damagedFolder(folder), name), 'utf8')));

test.each([
  ['a changed throw', ILLEGAL, /^move 2 breaks the rules/],
  ['a NUL', NUL, /^its moves cannot be read/],
])('a match with %s is named, and the others are listed, exported and counted', async (_, entries, why) => {
  const history = filled();
  spoil(history, entries);
  expect(refusalOf(() => history.load('match-1')).message).toMatch(/^Match match-1 is damaged/);
  expect(idsOf(history)).toHaveLength(3);
  for (const name of ['all.json', 'turns.csv']) {
    expect(exportHistory(history, join(freshFolder(), name))).toMatchObject({
      exported: 2,
      damaged: [{ id: 'match-1', players: ['Ann', 'Ben'], why: expect.stringMatching(why), backup: null }],
    });
  }
  expect(importInto(freshHistory(), exported(history))).toEqual({ imported: 2, skipped: 0 });
  const sound = await recoveryOf(history).damagedMatches.without({});
  expect(await jobsOf(history).run('overview', sound)).toMatchObject({ matches: 2 });
  await expect(jobsOf(history).run('fairness', {})).resolves.toBeDefined();
});

test('the backup that has a damaged match whole is never rotated out, and repairs that match alone', () => {
  const history = filled();
  const [before, name] = [everything(history), backUp(history, 'daily', START)];
  spoil(history, NUL);
  for (let day = 1; day <= 9; day++) backUp(history, 'daily', START + day * DAY);
  expect(listBackups(history.folder)).toHaveLength(8);
  expect(findDamagedMatches(history)).toMatchObject([{ id: 'match-1', backup: { name, whole: true } }]);
  expect(refusalOf(() => repairMatch(history, 'match-0')).code).toBe('not-damaged');
  repairMatch(history, 'match-1');
  expect(everything(history)).toEqual(before);
  expect(rawData(history)[0].log[0].entries).toContain('\0');
});

test('with no backup of it, an export repairs a damaged match', () => {
  const history = filled();
  const file = exported(history);
  spoil(history, ILLEGAL);
  expect(refusalOf(() => repairMatch(history, 'match-1')).code).toBe('no-spare');
  expect(importInto(history, file)).toEqual({ imported: 1, skipped: 2, repaired: 1 });
  expect(exported(history)).toBe(file);
});

test('the daily backup tells of a damaged match, and removing that match keeps its raw data', async () => {
  const history = filled();
  spoil(history, ILLEGAL);
  const troubles: Problem[] = [];
  const recovery = recoveryOf(history, troubles);
  await recovery.backUpIfDue();
  expect(troubles).toMatchObject([{ code: 'match-damaged' }]);
  recovery.bin.remove('match-1');
  expect(idsOf(history)).toEqual(['match-2', 'match-0']);
  expect(rawData(history)).toMatchObject([{ match: { id: 'match-1' }, seats: [{ name: 'Ann' }, { name: 'Ben' }] }]);
});
