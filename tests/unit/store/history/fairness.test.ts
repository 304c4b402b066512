import { expect, test } from 'vitest';
import { countThrows, testDice, tailChance } from '../../../../src/main/analysis/diceTests/throwCounts';
import { seededRandom } from '../../../../src/main/analysis/opponents/seeded';
import { compileDice } from '../../../../src/main/game/dice/dice';
import { randomThrower, type Thrower } from '../../../../src/main/game/dice/throwing';
import type { History } from '../../../../src/main/store/history/history';
import { totalThrows } from '../../../../src/main/store/history/stats/throwCounts';
import type { SeatSetup } from '../../../../src/shared/model/match';
import type { StatsFilter } from '../../../../src/shared/model/stats';
import { profileWith } from '../../support/profiles';
import { matchOf, playedMatch, setupOf } from './matches';
import { append, freshHistory, playerId } from './support';

const fairness = (history: History, filter: StatsFilter = {}) =>
  testDice(history.use((open) => totalThrows(open, filter, countThrows)));

const profile = profileWith({ loadedDice: true, end: { target: 3000 } });
const weighted = Array.from({ length: 6 }, (_, place) => ({
  weights: place < 3 ? [3, 1, 1, 1, 1, 1] : [1, 1, 1, 0, 2, 1],
}));
const computer: SeatSetup = { name: 'Steady', opponent: 'steady' };

function historyOf(count: number, seats: (string | SeatSetup)[], thrower?: Thrower): History {
  const history = freshHistory();
  history.createMany(
    Array.from({ length: count }, (_, seed) => playedMatch(seed, setupOf(seats, { profile }), { thrower })),
  );
  return history;
}

test('the tail of the normal curve', () => {
  expect(tailChance(0)).toBeCloseTo(1, 6);
  expect(tailChance(1.959964)).toBeCloseTo(0.05, 6);
  expect(tailChance(3.890592)).toBeCloseTo(0.0001, 6);
});

test('each throw is set against the odds of its own dice', () => {
  const history = freshHistory();
  const log = [
    { type: 'throw', faces: [1, 1, 1, 5, 3, 4] },
    { type: 'keep', dice: [0, 1, 2, 3], then: 'roll' },
    { type: 'throw', faces: [2, 3] },
  ] as const;
  history.createMany([matchOf('a', setupOf(['Ann', computer]), [...log])]);
  const [report, ...others] = fairness(history).reports;
  expect(others).toEqual([]);
  expect(report).toMatchObject({ thrower: 'people', throws: 2, farkles: { seen: 1, verdict: 'few' } });
  expect(report?.farkles.expected).toBeCloseTo(1440 / 6 ** 6 + 16 / 36, 6);
  expect(report?.faces.map(({ seen }) => seen)).toEqual([3, 1, 2, 1, 1, 0]);
  for (const { expected } of report?.faces ?? []) expect(expected).toBeCloseTo(8 / 6, 6);
});

test('loaded dice that are true to their weights are fair, and stored counts give the same answer', () => {
  const history = historyOf(200, [{ name: 'Ann', dice: weighted }, computer]);
  const first = fairness(history);
  const fair = { farkles: { verdict: 'fair' }, furthest: { verdict: 'fair' } };
  expect(first.reports).toMatchObject([
    { thrower: 'people', ...fair },
    { thrower: 'computer', ...fair },
  ]);
  expect(first.reports[0]!.faces[0]!.seen).toBeGreaterThan(2 * first.reports[0]!.faces[3]!.seen);
  const recount = () => expect.unreachable('A finished match was replayed twice.');
  expect(testDice(history.use((open) => totalThrows(open, {}, recount)))).toEqual(first);
});

test('dice that are not what they claim are caught', () => {
  const honest = randomThrower(seededRandom(1));
  const crooked = compileDice(profile, Array(6).fill({ weights: [2, 1, 1, 1, 1, 1] }));
  const [report] = fairness(historyOf(200, ['Ann', 'Ben'], (_, hand) => honest(crooked, hand))).reports;
  expect(report).toMatchObject({ furthest: { face: 1, verdict: 'suspect' }, farkles: { verdict: 'suspect' } });
});

test('honest dice stray as often as it says', () => {
  const chances = Array.from({ length: 300 }, (_, run) => {
    const sums = new Float64Array(26);
    for (let match = 0; match < 8; match++) {
      for (const counts of countThrows(playedMatch(run * 8 + match, setupOf(['Ann', 'Ben'])).played)) {
        counts.forEach((count, index) => (sums[index]! += count));
      }
    }
    return testDice({ byThrower: new Map([['people', sums]]), secretSeats: 0 }).reports[0]!;
  });
  for (const finding of ['farkles', 'furthest'] as const) {
    const share = chances.filter((report) => report[finding].chance < 0.2).length / chances.length;
    expect(share).toBeGreaterThan(0.1);
    expect(share).toBeLessThan(0.27);
  }
});

test('a secret set is left out until its match is over', () => {
  const history = freshHistory();
  const seats = ['Ann', { ...computer, dice: weighted, secret: true }];
  history.createMany([playedMatch(1, setupOf(seats, { profile }), { steps: 20 })]);
  expect(fairness(history)).toMatchObject({ secretSeats: 1, reports: [{ thrower: 'people' }] });
  append(history, 'match-1', { type: 'resign', seat: 0 });
  expect(fairness(history)).toMatchObject({
    secretSeats: 0,
    reports: [{ thrower: 'people' }, { thrower: 'computer' }],
  });
});

test('a turn entered by total is left out whole, and a correction is counted afresh', () => {
  const history = freshHistory();
  const log = [
    { type: 'throw', faces: [2, 2, 3, 3, 4, 6] },
    { type: 'throw', faces: [1, 2, 3, 3, 4, 6] },
    { type: 'keep', dice: [0], then: 'roll' },
    { type: 'total', points: 4000 },
  ] as const;
  history.createMany([matchOf('a', setupOf(['Ann', 'Ben'], { kind: 'real' }), [...log])]);
  expect(fairness(history)).toMatchObject({ turnsByTotal: 1, reports: [{ thrower: 'real', throws: 1 }] });
  expect(fairness(history, { player: playerId(history, 'Ben') })).toMatchObject({ turnsByTotal: 1, reports: [] });
  append(history, 'a', {
    type: 'amend',
    reason: 'correction',
    from: 0,
    remove: 1,
    insert: [{ type: 'total', points: 0 }],
  });
  expect(fairness(history)).toMatchObject({ turnsByTotal: 2, reports: [] });
});
