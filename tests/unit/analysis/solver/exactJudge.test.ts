import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chancesIn, type Judge } from '../../../../src/main/analysis/judge/judge';
import { covers, exactJudge, setupFrom } from '../../../../src/main/analysis/solver/exactJudge';
import { forEachThrow } from '../../../../src/main/game/dice/everyThrow';
import { seatToPlay } from '../../../../src/main/game/match/standing';
import type { MatchState } from '../../../../src/main/game/match/state';
import { HOT_DICE_MODES } from '../../../../src/shared/model/profile';
import { begin, play, randomMatch } from '../../support/matches';
import { position } from '../../support/positions';
import { profileWith } from '../../support/profiles';
import { duel } from '../../support/referenceWins';
import { arbitraryDuel, solved } from './support';

/** The engine makes every throw and every choice here, so this checks the solver against the rules themselves. */
function expectMeanOfThrows(judge: Judge, state: MatchState) {
  let mean = 0;
  forEachThrow(seatToPlay(state).set, state.turn.hand, (faces, chance) => {
    mean += chance * chancesIn(judge, play(state, { type: 'throw', faces: [...faces] }))[0]!;
  });
  const [first, second] = judge.beforeThrow(state);
  expect(Math.abs(first! - mean)).toBeLessThan(1e-7);
  expect(first! + second!).toBeCloseTo(1, 12);
}

test('before any throw of a random match, the chance is the mean over throws of the best choice', () => {
  const property = fc.property(arbitraryDuel(1200), fc.nat(), (setup, seed) => {
    const solution = solved(setup);
    const states = randomMatch(setup, seed).played.moments.flatMap(({ before }) => (before.turn.thrown ? [] : before));
    for (const state of new Set([...states.slice(0, 3), ...states.slice(-6)])) {
      expect(covers(solution, state)).toBe(true);
      expectMeanOfThrows(exactJudge(solution), state);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 20, endOnFailure: true });
});

describe.each(HOT_DICE_MODES)('with hot dice %s', (hotDice) => {
  const profile = profileWith({
    dice: 4,
    scoring: { nothing: 200 },
    turn: { hotDice, openingScore: 350, minimumBank: 100, farklePenalty: { after: 2, points: 150, floor: -200 } },
    end: { target: 1000, mode: 'one-last-turn', tie: 'play-off' },
  });
  const judge = () => exactJudge(solved(duel(profile)));
  const bonus = hotDice.includes('bonus');

  test('it holds below zero, at the floor and one Farkle from the penalty', () => {
    for (const farkles of [1, 2, 3, 4, 5, 6, 7]) {
      expectMeanOfThrows(judge(), play(begin(profile, [0, 0], 'real'), ...Array<number>(farkles).fill(0)));
    }
  });

  test('it holds in a last turn, and in both turns of a play-off', () => {
    for (const totals of [[1000], [950, 900, 150], [1000, 1000], [1000, 1000, 0], [1000, 1000, 300], [1e9, 1e9]]) {
      const state = play(begin(profile, [0, 0], 'real'), ...totals);
      expect(state.stage).not.toBe('open');
      expectMeanOfThrows(judge(), state);
      expectMeanOfThrows(judge(), play(state, '1523', 'roll 1'));
    }
  });

  test('it holds at any stake', () => {
    for (const stake of [100, 950, 3000, 12_000, 40_000, 1e9]) {
      for (const turn of [{ hand: 0b11 }, { hand: 0b1111, bonus }]) {
        expectMeanOfThrows(judge(), position(profile, [0, 900], { stake, ...turn }));
        const last = { stage: 'last-round' as const };
        expectMeanOfThrows(judge(), position(profile, [0, 1000 + stake], { stake, ...turn }, last));
      }
    }
  });
});

describe('a score that is no multiple of the unit', () => {
  const rules = { dice: 4, end: { target: 1010 } };
  const afterTotals = (profile = profileWith(rules)) => play(begin(profile, [0, 0], 'real'), 725, 807);

  test('needs no solve of its own in a plain race', () => {
    const solution = solved(duel(profileWith(rules)));
    expect(covers(solution, afterTotals())).toBe(true);
    expectMeanOfThrows(exactJudge(solution), afterTotals());
  });

  test('needs one where it breaks ties', () => {
    const profile = profileWith({ ...rules, end: { target: 1010, mode: 'equal-turns' } });
    const state = afterTotals(profile);
    const [usual, own] = [solved(duel(profile)), solved(setupFrom(state))];
    expect([covers(usual, state), covers(own, state)]).toEqual([false, true]);
    expectMeanOfThrows(exactJudge(own), state);
  });
});
