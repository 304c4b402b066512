import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { countThrows, testDice } from '../../../../src/main/analysis/diceTests/throwCounts';
import { readSheet } from '../../../../src/main/formats/sheet/read';
import { historyPath } from '../../../../src/main/store/history/files';
import type { History } from '../../../../src/main/store/history/history';
import { overviewOf } from '../../../../src/main/store/history/stats/overview';
import { totalThrows } from '../../../../src/main/store/history/stats/throwCounts';
import { importHistory } from '../../../../src/main/store/history/transfer/importHistory';
import { saveSheet } from '../../../../src/main/store/sheets';
import { shippedProfile } from '../../../../src/main/store/shippedProfiles';
import { orRefuse } from '../../../../src/shared/model/result';
import {
  append,
  everything,
  exported,
  freshFolder,
  freshHistory,
  idsOf,
  integrityOf,
  listed,
  playerId,
} from './support';

// The samples are as each format wrote them, with its kinds of log entry. They must never be made again.

function sampleDatabase(path = 'tests/samples/history-1.sqlite'): History {
  const history = freshHistory();
  copyFileSync(path, historyPath(history.folder));
  return history;
}

function imported(path = 'tests/samples/history-export-1.json'): History {
  const history = freshHistory();
  importHistory(history, path);
  return history;
}

const scoresIn = (history: History) =>
  listed(history).map(({ players }) =>
    players.map(({ name, score, won }) => `${name} ${score}${won ? ' won' : ''}`).join(', '),
  );

test.each([
  ['database', () => sampleDatabase()],
  ['export', () => imported()],
])('format 1 of the %s can be read, searched and played on', (_, open) => {
  const history = open();
  expect(scoresIn(history)).toEqual([
    'Ann 4050 won, Zoë 0, Cat 600',
    'Zoë 1000, Ann 500',
    'Ann 900, Old Badger 1550 won',
  ]);
  expect(idsOf(history, { search: 'cafe ann', kind: 'real' })).toEqual(['real-dice']);
  append(history, 'secret-dice', { type: 'resign', seat: 1 });
  expect(idsOf(history, { player: playerId(history, 'Zoë'), result: 'won' })).toEqual(['secret-dice']);
  expect(integrityOf(history)).toBe('ok');
});

test('the two samples hold the same matches, and the figures stored in the database keep their meaning', () => {
  const [stored, fresh] = [sampleDatabase(), imported()];
  expect(everything(stored)).toEqual(everything(fresh));
  const fairness = (history: History) => testDice(history.use((open) => totalThrows(open, {}, countThrows)));
  expect(fairness(stored)).toEqual(fairness(fresh));
  const { detail } = stored.use((open) => overviewOf(open, { player: playerId(stored, 'Ann') }));
  expect(detail?.errors).toMatchObject({ reviewed: 1, decisions: 4, errors: 0.125 });
});

test('a history that uses nothing newer is exported just as format 1 wrote it', () => {
  expect(exported(sampleDatabase())).toBe(readFileSync('tests/samples/history-export-1.json', 'utf8'));
});

test.each([
  ['database', () => sampleDatabase('tests/samples/history-2.sqlite')],
  ['export', () => imported('tests/samples/history-export-2.json')],
])('format 2 of the %s holds badges, teams, house rules and entries', (_, open) => {
  const history = open();
  expect(scoresIn(history)).toEqual(['Ann 1600, Old Badger 0', 'Reds 750, Cat 850']);
  expect(exported(history)).toBe(readFileSync('tests/samples/history-export-2.json', 'utf8'));
  append(history, 'badges', { type: 'resign', seat: 1 });
  const { detail } = history.use((connection) => overviewOf(connection, { player: playerId(history, 'Ann') }));
  expect(detail?.happenings).toEqual({ chances: 1, badgeUses: 1 });

  const { setup } = history.load('teams');
  const sheet = orRefuse(readSheet(readFileSync('tests/samples/score-sheet-2.csv'), setup.profile));
  expect([sheet.setup, sheet.played.state.seats.map(({ score }) => score)]).toEqual([setup, [750, 850]]);
});

test('a sheet has the id that it had under format 1, so it is not added again', () => {
  const sheet = orRefuse(readSheet('Ann,Ben\n450,F\n', shippedProfile('tabletop')));
  expect(saveSheet(freshHistory(), sheet, 0).id).toBe('sheet-0f5fd8b5d3604aa6092e4ae6164e1577');
});

test('a new database has the tables of an upgraded one', () => {
  const tablesOf = (history: History) =>
    history.use((open) => open.column('SELECT sql FROM sqlite_schema ORDER BY name'));
  expect(tablesOf(freshHistory())).toEqual(tablesOf(sampleDatabase()));
  expect(tablesOf(freshHistory())).toEqual(tablesOf(sampleDatabase('tests/samples/history-2.sqlite')));
});

test("the manual's example can be imported", () => {
  const path = join(freshFolder(), 'example.json');
  writeFileSync(path, /```json\n([^`]*)/.exec(readFileSync('docs/history.md', 'utf8'))![1]!);
  expect(scoresIn(imported(path))).toEqual(['Ann 1000, Old Badger 0']);
});
