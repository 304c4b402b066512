import { expect, test } from 'vitest';
import { readSheet } from '../../../../src/main/formats/sheet/read';
import { writeSheet } from '../../../../src/main/formats/sheet/write';
import { Bin } from '../../../../src/main/store/history/bin';
import type { History } from '../../../../src/main/store/history/history';
import { listPlayers, renamePlayer } from '../../../../src/main/store/history/players';
import { saveSheet } from '../../../../src/main/store/sheets';
import { orRefuse } from '../../../../src/shared/model/result';
import { byTotals, START, tavern } from './matches';
import { append, freshHistory, idsOf, listed, playerId } from './support';

const people = (history: History) =>
  history
    .use(listPlayers)
    .map(({ name }) => name)
    .sort();
const rename = (history: History, from: string, to: string) =>
  history.use((open) => renamePlayer(open, playerId(history, from), to));

test('a player renamed while a match of theirs is deleted is still one person when it is put back', () => {
  const history = freshHistory();
  history.createMany([byTotals('a', ['Ann', 'Ben'], [300]), byTotals('b', ['Ann', 'Cat'], [300], START + 1)]);
  append(history, 'a', { type: 'join', name: 'Cat' });
  const bin = new Bin(history);
  bin.remove('a');
  for (const [from, to] of [
    ['Ann', 'Anna'],
    ['Cat', 'Kit'],
  ] as const) {
    rename(history, from, to);
    bin.followRename(from, to);
  }
  bin.putBack('a');
  expect(people(history)).toEqual(['Anna', 'Ben', 'Kit']);
});

test('a late join that was undone names the player as they are called now', () => {
  const history = freshHistory();
  history.createMany([byTotals('a', ['Ann', 'Ben'], [300]), byTotals('b', ['Cat'], [300], START + 1)]);
  append(
    history,
    'a',
    { type: 'join', name: 'Cat' },
    { type: 'amend', reason: 'undo', from: 1, remove: 1, insert: [] },
  );
  rename(history, 'Cat', 'Kit');
  const undone = history.load('a').log[1];
  expect(undone).toEqual({ type: 'join', name: 'Kit' });
  append(history, 'a', { type: 'amend', reason: 'redo', from: 1, remove: 0, insert: [{ type: 'join', name: 'Kit' }] });
  expect(people(history)).toEqual(['Ann', 'Ben', 'Kit']);
});

test('a match saved as a score sheet and brought in again is not doubled, even after a rename', () => {
  const history = freshHistory();
  const match = byTotals('a', ['Ann', 'Ben'], [300, 0, 4000]);
  history.createMany([match]);
  const text = writeSheet(match.played);
  const bringIn = (sheet: string) => saveSheet(history, orRefuse(readSheet(sheet, tavern)), START);
  rename(history, 'Ann', 'Anna');
  expect([bringIn(text), idsOf(history)]).toEqual([{ id: 'a', added: false }, ['a']]);
  expect(bringIn('Ann,Ben\n350,F\n4000,').added).toBe(true);
});

test('rounds are counted as on the score sheet when turns were sat out', () => {
  const history = freshHistory();
  history.createMany([byTotals('a', ['Ann', 'Ben'], [300])]);
  append(history, 'a', { type: 'sit-out' }, { type: 'sit-out' }, { type: 'total', points: 4000 });
  expect(listed(history)).toMatchObject([{ rounds: 2, finished: true }]);
});
