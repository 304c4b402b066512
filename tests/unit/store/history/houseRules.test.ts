import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { catalogueBadges } from '../../../../src/main/game/dice/badgeCatalogue';
import { rewind } from '../../../../src/main/game/match/replay';
import { overviewOf } from '../../../../src/main/store/history/stats/overview';
import type { LogEntry } from '../../../../src/shared/model/match';
import { profileWith } from '../../support/profiles';
import { byTotals, matchOf, setupOf } from './matches';
import { everything, exported, freshHistory, importInto, listed, playerId } from './support';

const badge = catalogueBadges.find(({ effect }) => effect === 'double-keep')!;
const profile = profileWith({
  badges: true,
  turn: { piggyback: {} },
  totals: { overtaking: 50 },
  end: { target: 2000 },
});
const setup = setupOf(
  [
    { name: 'Reds', members: ['Ann', 'Ben'] },
    { name: 'Cat', badge },
  ],
  { kind: 'real', profile },
);
const log: LogEntry[] = [
  { type: 'total', points: 750, dice: 2 },
  { type: 'take' },
  { type: 'throw', faces: [1, 2] },
  { type: 'keep', dice: [0], then: 'bank', badge: true },
  { type: 'adjust', seat: 1, points: -100, reason: 'Dice off the table' },
  { type: 'total', points: 1500 },
];

function playedMoveByMove() {
  const history = freshHistory();
  const { record, played } = matchOf('a', setup, log);
  history.create({ ...record, log: [] }, rewind(played, 0));
  log.forEach((entry, step) => history.append('a', step, [entry], rewind(played, step + 1)));
  return history;
}

test('badges, teams and the moves of house rules are saved, listed, exported and imported', () => {
  const [history, copy] = [playedMoveByMove(), freshHistory()];
  expect(history.load('a')).toMatchObject({ setup, log });
  expect(listed(history)[0]?.players).toMatchObject([{ members: ['Ann', 'Ben'] }, { badge: badge.name, score: 800 }]);
  importInto(copy, exported(history));
  expect(everything(copy)).toEqual(everything(history));
});

test('the statistics count them, and an adjustment is no turn', () => {
  const history = playedMoveByMove();
  const { detail, players } = history.use((open) => overviewOf(open, { player: playerId(history, 'Cat') }));
  expect(detail?.happenings).toEqual({ taken: 1, takenAndBanked: 1, badgeUses: 1, adjustments: 1 });
  expect(players.find(({ name }) => name === 'Cat')).toMatchObject({ turns: 1, banked: 950 });
});

test('the CSV tells who threw, what happened, and the reason for an adjustment', () => {
  const rows: Record<string, string>[] = parse(exported(playedMoveByMove(), 'turns.csv'), { columns: true, bom: true });
  expect(rows.map(({ Outcome, Points, Member, Events }) => [Outcome, Points, Member, Events])).toEqual([
    ['bank', '750', 'Ann', ''],
    ['bank', '950', '', 'took the dice; 1 use of the badge; overtaken: Reds -50'],
    ['adjustment', '-100', '', 'Dice off the table'],
    ['bank', '1500', 'Ben', 'overtaken: Cat -50'],
  ]);
});

test('a match under plain rules is exported with no key that an older app lacks', () => {
  const history = freshHistory();
  history.createMany([byTotals('a', ['Ann'], [300])]);
  const [{ profile: written }] = JSON.parse(exported(history)).matches;
  expect([written.format, 'totals' in written, 'piggyback' in written.turn]).toEqual([1, false, false]);
});

const adjustment = { type: 'adjust', seat: 0, points: 50, reason: 'Birthday' } as const;

test.each<[string, Parameters<typeof setupOf>, LogEntry[], number]>([
  ['plain rules', [['Ann'], { kind: 'real' }], [{ type: 'total', points: 300 }], 1],
  ['newer rules', [['Ann'], { profile }], [], 2],
  ['a team', [[{ name: 'Reds', members: ['Ann', 'Ben'] }]], [], 2],
  [
    'an adjustment, though undone',
    [['Ann'], { kind: 'real' }],
    [adjustment, { type: 'amend', reason: 'undo', from: 0, remove: 1, insert: [] }],
    2,
  ],
  [
    'the places of kept dice',
    [['Ann'], { kind: 'real' }],
    [{ type: 'set-aside', faces: [1], dice: [3], then: 'roll' }],
    1,
  ],
])('an export has the lowest format that holds %s', (_, table, entries, format) => {
  const history = freshHistory();
  history.createMany([matchOf('a', setupOf(...table), entries)]);
  expect(JSON.parse(exported(history)).format).toBe(format);
});
