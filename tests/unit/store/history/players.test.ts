import { expect, test } from 'vitest';
import { playOn } from '../../../../src/main/game/match/replay';
import { deleteMatch } from '../../../../src/main/store/history/edit';
import type { History } from '../../../../src/main/store/history/history';
import {
  countMatchesOfPeople,
  listPlayers,
  mergePlayers,
  renamePlayer,
} from '../../../../src/main/store/history/players';
import { orRefuse } from '../../../../src/shared/model/result';
import { byTotals, matchOf, setupOf, START } from './matches';
import { append, freshHistory, idsOf, playerId, refusalOf } from './support';

const roster = (history: History) =>
  history.use(listPlayers).map(({ id, name }) => [name, history.use(countMatchesOfPeople)[id]]);
const rename = (history: History, from: string, to: string) =>
  history.use((open) => renamePlayer(open, playerId(history, from), to));
const merge = (history: History, from: string, into: string) =>
  history.use((open) => mergePlayers(open, playerId(history, from), playerId(history, into)));

function historyOf(...tables: string[][]): History {
  const history = freshHistory();
  history.createMany(tables.map((seats, index) => byTotals(`m${index}`, seats, [4000], START + index)));
  return history;
}

test('a name is one person however it is typed', () => {
  const history = historyOf(['Ann', 'Zoë', "O'Neil"], ['ann', 'ZOE\u0308'], ['Ann ', 'O’Neil'], ['Zoe']);
  expect(roster(history)).toEqual([
    ['Zoe', 1],
    ['Ann', 3],
    ["O'Neil", 2],
    ['Zoë', 2],
  ]);
  expect(history.load('m1').setup.seats).toEqual([{ name: 'Ann' }, { name: 'Zoë' }]);
});

test('a person is never taken for the computer', () => {
  const history = freshHistory();
  const seats = [
    'old badger',
    { name: 'Old Tom', opponent: 'steady' as const },
    { name: 'Young Tom', opponent: 'steady' as const },
  ];
  history.createMany([matchOf('a', setupOf(seats), [])]);
  expect(roster(history)).toEqual([
    ['Old Badger', undefined],
    ['old badger', 1],
  ]);
  expect(history.load('a').setup.seats.map(({ name }) => name)).toEqual(['old badger', 'Old Tom', 'Young Tom']);
  expect(refusalOf(() => rename(history, 'Old Badger', 'Bob')).code).toBe('no-such-player');
});

test('a new name shows in every match, and may not be another player’s', () => {
  const history = historyOf(['ann', 'Ben'], ['Ben']);
  rename(history, 'ann', 'Ann');
  rename(history, 'Ben', ' Benjamin ');
  expect(history.load('m0').setup.seats).toEqual([{ name: 'Ann' }, { name: 'Benjamin' }]);
  expect(idsOf(history, { search: 'jamin' })).toEqual(['m1', 'm0']);
  expect(refusalOf(() => rename(history, 'Benjamin', 'ANN')).message).toBe(
    'There is already a player called Ann. If they are one person, merge them.',
  );
});

test('someone who joined late is renamed too, even while the match is being played', () => {
  const history = freshHistory();
  const { record, played } = matchOf('a', setupOf(['Ann'], { kind: 'real' }), [{ type: 'join', name: 'Cat' }]);
  history.create(record, played);
  rename(history, 'Cat', 'Kit');
  const win = [{ type: 'total' as const, points: 4000 }];
  history.append('a', 1, win, orRefuse(playOn(played, win)));
  expect(history.load('a').log[0]).toEqual({ type: 'join', name: 'Kit' });
  append(history, 'a', { type: 'amend', reason: 'undo', from: 1, remove: 1, insert: [] });
  expect(roster(history)).toEqual([
    ['Ann', 1],
    ['Kit', 1],
  ]);
});

test('merging gives one player the matches and wins of both', () => {
  const history = historyOf(['Ann', 'Ben'], ['Annie', 'Ben']);
  merge(history, 'Annie', 'Ann');
  expect(roster(history)).toEqual([
    ['Ann', 2],
    ['Ben', 2],
  ]);
  expect(idsOf(history, { player: playerId(history, 'Ann'), result: 'won' })).toEqual(['m1', 'm0']);
  expect(refusalOf(() => merge(history, 'Ben', 'Ann')).message).toBe(
    'Ben and Ann played each other in 2 matches, so they cannot be one person.',
  );
});

test('a name is free again once its last match is deleted', () => {
  const history = historyOf(['Ann'], ['Anne']);
  history.use((open) => deleteMatch(open, 'm1'));
  rename(history, 'Ann', 'Anne');
  expect(roster(history)).toEqual([['Anne', 1]]);
});
