import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { estimateJudge } from '../../../src/main/analysis/estimate/estimateJudge';
import { chancesIn, rankChoices } from '../../../src/main/analysis/judge/judge';
import { exactJudge, setupFrom } from '../../../src/main/analysis/solver/exactJudge';
import { createSolutions } from '../../../src/main/analysis/solver/solutions';
import { apply } from '../../../src/main/game/match/apply';
import { seatToPlay } from '../../../src/main/game/match/standing';
import type { MatchState } from '../../../src/main/game/match/state';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import type { Die } from '../../../src/shared/model/dice';
import { orRefuse } from '../../../src/shared/model/result';
import { position, seededThrower } from '../support/positions';
import { arbitraryProfile, profileWith } from '../support/profiles';

const only = (face: number) => ({ weights: [1, 2, 3, 4, 5, 6].map((pip) => (pip === face ? 1 : 0)) });
const sixOf = (die: Die) => Array(6).fill(die);

function expectChances(chances: readonly number[], state: MatchState) {
  expect(chances).toHaveLength(state.seats.length);
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
  chances.forEach((chance, seat) => {
    expect(chance).toBeGreaterThanOrEqual(0);
    expect(chance).toBeLessThanOrEqual(state.contenders.includes(seat) ? 1 : 0);
  });
}

/** Plays by the judge's own advice, checking every position on the way. */
function playChecked(start: MatchState, seed: number, steps: number) {
  const judge = estimateJudge(start.profile);
  const thrower = seededThrower(seed);
  let state = start;
  for (let step = 0; step < steps && state.stage !== 'over'; step++) {
    expectChances(chancesIn(judge, state), state);
    const best = rankChoices(judge, state)[0];
    const event = best
      ? { type: 'keep' as const, dice: best.dice, then: best.then }
      : { type: 'throw' as const, faces: thrower(seatToPlay(state).set, state.turn.hand) };
    state = orRefuse(apply(state, event));
  }
  return state;
}

describe('between two players', () => {
  // The expected chances are those of an independent exact solver.
  test.each([
    ['tavern', [0, 0], 0.5571, 0.003],
    ['devils-tavern', [0, 0], 0.5614, 0.003],
    ['textbook', [0, 0], 0.537, 0.003],
    ['online', [0, 0], 0.5349, 0.003],
    ['boxed', [0, 0], 0.5288, 0.003],
    ['greed', [0, 0], 0.5406, 0.003],
    ['tabletop', [0, 0], 0.4945, 0.006],
    ['tabletop-bonus', [0, 0], 0.4908, 0.006],
    ['tabletop', [0, 3000], 0.1084, 0.006],
    ['boxed', [9500, 9500], 0.5744, 0.02],
  ])('%s at %j is near %f', (id, scores, exact, within) => {
    const state = position(shippedProfile(id), scores);
    expect(Math.abs(estimateJudge(state.profile).beforeThrow(state)[0]! - exact)).toBeLessThan(within);
  });

  test('scores too fine for the grid are judged as the round ones beside them', () => {
    const [round, fine] = [100, 101].map((one) => {
      const state = position(profileWith({ scoring: { singles: { 1: one } } }), [2000, 3000], { stake: 333, hand: 7 });
      return estimateJudge(state.profile).beforeThrow(state)[0]!;
    });
    expect(Math.abs(round! - fine!)).toBeLessThan(0.005);
  });

  test('a race of a million points is nearly even, and a lead still counts', () => {
    const profile = profileWith({ end: { target: 1_000_000 } });
    const judge = estimateJudge(profile);
    const first = (scores: number[]) => judge.beforeThrow(position(profile, scores))[0]!;
    expect(first([0, 0])).toBeGreaterThan(0.5);
    expect(first([0, 0])).toBeLessThan(0.51);
    expect(first([40_000, 0])).toBeGreaterThan(0.75);
    expect(first([40_000, 0])).toBeLessThan(0.95);
  });
});

describe('the end of a match', () => {
  const profile = profileWith({ end: { target: 2000, mode: 'one-last-turn', tie: 'play-off' } });
  const judge = estimateJudge(profile);
  const lastRound = (scores: number[], waiting: number[], turn: object) => ({
    ...position(profile, scores, turn),
    stage: 'last-round' as const,
    waiting,
  });

  test('the last chaser with one die and one throw to win has a chance of a third', () => {
    const chances = judge.beforeThrow(lastRound([2010, 0, 1500], [], { seat: 2, stake: 500, hand: 1 }));
    expect(chances).toEqual([expect.closeTo(2 / 3, 9), 0, expect.closeTo(1 / 3, 9)]);
  });

  test('a chaser never banks behind the leader, and the last one banks once ahead', () => {
    const best = (scores: number[]) =>
      rankChoices(
        judge,
        position(profile, scores, { seat: 1, stake: 900, hand: 3, thrown: '13' }, { stage: 'last-round' }),
      )[0];
    expect(best([2500, 1000])?.then).toBe('roll');
    expect(best([2500, 1600])).toMatchObject({ then: 'bank', win: 1 });
  });

  test('in a play-off it is better to throw later', () => {
    const state = {
      ...position(profile, [2000, 2000, 500]),
      stage: 'play-off' as const,
      contenders: [0, 1],
      waiting: [1],
    };
    const [first, second, out] = judge.beforeThrow(state);
    expect(second).toBeGreaterThan(first!);
    expect(out).toBe(0);
  });

  test('last rounds and play-offs are near the exact solver', async () => {
    const exact = exactJudge(orRefuse(await createSolutions().solve(setupFrom(position(profile, [0, 0])))));
    const error = (state: MatchState) => Math.abs(judge.beforeThrow(state)[0]! - exact.beforeThrow(state)[0]!);
    const playOff = (scores: number[], waiting: number[], turn: object) =>
      position(profile, scores, turn, { stage: 'play-off', waiting });
    // The estimate takes a tie for a toss of a coin, though a play-off favours whoever throws second.
    for (const behind of [50, 400, 1500]) {
      expect(error(lastRound([2000, 2000 - behind], [], { seat: 1 }))).toBeLessThan(0.015);
      expect(error(playOff([2000 + behind, 2000], [], { seat: 1, stake: 100, hand: 7 }))).toBeLessThan(0.015);
    }
    expect(error(playOff([2000, 2000], [1], { stake: 100, hand: 31 }))).toBeLessThan(0.015);
    expect(error(playOff([2000, 2000], [1], {}))).toBeLessThan(0.015);
  });
});

describe('any table', () => {
  test('chances sum to 1 through whole matches', () => {
    const seats = fc.integer({ min: 1, max: 12 });
    fc.assert(
      fc.property(arbitraryProfile({ maxTarget: 1000 }), seats, fc.nat(), (profile, count, seed) => {
        playChecked(position(profile, Array(count).fill(0)), seed, 120);
      }),
      { seed: 4, numRuns: 25 },
    );
  });

  test('the most extreme rules give chances too', () => {
    fc.assert(
      fc.property(arbitraryProfile({ extreme: true }), fc.nat(), (profile, seed) => {
        playChecked(position(profile, [0, 0, 0]), seed, 16);
      }),
      { seed: 5, numRuns: 25 },
    );
  });

  test.each([
    ['dice with no risk win', [sixOf(only(1)), undefined], 0.999, 1],
    ['dice that never score lose', [[2, 2, 3, 3, 4, 6].map(only), undefined], 0, 0],
    ['two sets that never score are level', [[2, 2, 3, 3, 4, 6].map(only), [2, 2, 3, 3, 4, 6].map(only)], 0.5, 0.5],
    ['lucky dice are favoured', [undefined, sixOf({ weights: [3, 1, 1, 1, 2, 1] })], 0, 0.001],
  ])('%s', (_, sets, least, most) => {
    const profile = profileWith({ loadedDice: true, end: { target: 1_000_000 } });
    const state = position(profile, [0, 0], {}, {}, sets);
    const [first] = estimateJudge(profile).beforeThrow(state);
    expect(first).toBeGreaterThanOrEqual(least);
    expect(first).toBeLessThanOrEqual(most);
    playChecked(state, 1, 10);
  });
});
