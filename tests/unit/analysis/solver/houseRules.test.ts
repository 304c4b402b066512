import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/main/analysis/opponents/seeded';
import { covers, exactJudge } from '../../../../src/main/analysis/solver/exactJudge';
import { gameOf } from '../../../../src/main/analysis/solver/game';
import { gainOf } from '../../../../src/main/analysis/solver/general/goal';
import { OUT_OF_REACH } from '../../../../src/main/analysis/solver/limits';
import { solvePlain } from '../../../../src/main/analysis/solver/plain';
import { chancesAt, type Solution } from '../../../../src/main/analysis/solver/solution';
import { forEachThrow } from '../../../../src/main/game/dice/everyThrow';
import { placesOf } from '../../../../src/main/game/dice/hand';
import { dieAt } from '../../../../src/main/game/dice/dice';
import { decisionsOf, mustDecide } from '../../../../src/main/game/match/choices';
import { seatToPlay, winShares } from '../../../../src/main/game/match/standing';
import { startMatch, type MatchState } from '../../../../src/main/game/match/state';
import { diceToThrow } from '../../../../src/main/game/turn/phase';
import type { MatchEvent, MatchSetup } from '../../../../src/shared/model/match';
import { orRefuse, Refusal } from '../../../../src/shared/model/result';
import { play } from '../../support/matches';
import { arbitraryMix } from './mixes';
import { SMALL_GAMES, smallSetup } from './smallGames';
import { solved } from './support';

test.each(SMALL_GAMES)('meets an independent solver under $name, and so does the plain one', (game) => {
  const setup = smallSetup(game);
  for (const solution of [solved(setup), solvePlain(gameOf(setup, 'every'))]) {
    const chances = chancesAt(solution, solution.game.start);
    game.wins.forEach((chance, seat) => expect(chances[seat]).toBeCloseTo(chance, 7));
  }
});

/** The first seat's worth, with the engine making every decision up to the next throw. */
function worthOf(solution: Solution, state: MatchState): number {
  const judge = exactJudge(solution);
  if (state.stage === 'over') return judge.alone ? judge.alone(state) : winShares(state)[0]!;
  if (!mustDecide(state)) return judge.alone?.(state) ?? judge.beforeThrow(state)[0]!;
  const worths = decisionsOf(state).map((decision) => worthAfter(solution, state, decision));
  return state.turn.seat === 0 ? Math.max(...worths) : Math.min(...worths);
}

function worthAfter(solution: Solution, state: MatchState, event: MatchEvent): number {
  const after = play(state, event);
  // A total holds the points already made, but a count of the turns to come does not hold the one just played.
  return worthOf(solution, after) + (after.ended && state.profile.end.mode !== 'rounds' ? gainOf(state, after) : 0);
}

/** Plays at random, and checks each throw against the mean over all that it might have been. */
function expectAgreement(setup: MatchSetup, seed: number): void {
  let solution: Solution;
  try {
    solution = solved(setup);
  } catch (error) {
    fc.pre(!(error instanceof Refusal && error.code === OUT_OF_REACH));
    throw error;
  }
  const random = seededRandom(seed);
  let state = orRefuse(startMatch(setup));
  for (let throws = 0; state.stage !== 'over' && throws < 25;) {
    if (mustDecide(state)) {
      const decisions = decisionsOf(state);
      const banks = decisions.filter((decision) => decision.type === 'keep' && decision.then === 'bank');
      const among = banks.length > 0 && random(2) ? banks : decisions;
      state = play(state, among[random(among.length)]!);
      continue;
    }
    const [before, { set }, hand] = [state, seatToPlay(state), diceToThrow(state.turn)];
    let mean = 0;
    forEachThrow(set, hand, (faces, chance) => {
      mean += chance * worthAfter(solution, before, { type: 'throw', faces: [...faces] });
    });
    expect(covers(solution, state)).toBe(true);
    expect(Math.abs(worthOf(solution, state) - mean)).toBeLessThan(2e-7);
    const faces = placesOf(hand).map((place) => dieAt(set, place).sides[random(6)]!.face);
    state = play(state, { type: 'throw', faces });
    throws++;
  }
}

test('under any mix of rules and badges, a throw is worth the mean of what the engine makes of it', () => {
  fc.assert(fc.property(arbitraryMix(2), fc.nat(), expectAgreement), { seed: 1, numRuns: 30, endOnFailure: true });
});

test('the same holds for a player alone', () => {
  fc.assert(fc.property(arbitraryMix(1), fc.nat(), expectAgreement), { seed: 1, numRuns: 20, endOnFailure: true });
});

test('the turns that a player alone needs settle under any mix, though a score may fall again and again', () => {
  const refusals = fc.sample(arbitraryMix(1), { seed: 5, numRuns: 300 }).flatMap((setup) => {
    try {
      solved(setup);
      return [];
    } catch (error) {
      return [(error as Error).message];
    }
  });
  expect(refusals.filter((message) => !message.includes('between two steps'))).toEqual([]);
});
