import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rankChoices } from '../../../../src/main/analysis/judge/judge';
import { simulate } from '../../../../src/main/analysis/opponents/simulate';
import { exactJudge } from '../../../../src/main/analysis/solver/exactJudge';
import { gameOf } from '../../../../src/main/analysis/solver/game';
import { firstPlayerWins } from '../../../../src/main/analysis/solver/insights';
import { startMatch, type MatchState } from '../../../../src/main/game/match/state';
import { ENDINGS } from '../../../../src/shared/model/profile';
import { orRefuse } from '../../../../src/shared/model/result';
import { seededThrower } from '../../support/positions';
import { profileWith } from '../../support/profiles';
import { duel } from '../../support/referenceWins';
import { arbitraryDuel, largestDifference, solved } from './support';

test('the tuned solver agrees at every position with the plain one weighing every keep', () => {
  const property = fc.property(arbitraryDuel(900), (setup) => {
    const game = gameOf(setup, 'every');
    const tuned = solved(setup);
    // The plain solver would take seconds over a long penalty game.
    fc.pre(!setup.profile.turn.farklePenalty || tuned.table!.rungs[0]!.length <= 14);
    expect(largestDifference(tuned, game)).toBeLessThan(1e-7);
  });
  fc.assert(property, { seed: 4, numRuns: 20, endOnFailure: true });
});

const ENDS = ENDINGS.filter((mode) => mode !== 'rounds').flatMap((mode) =>
  (mode === 'first-to-target' ? ['shared'] : ['shared', 'play-off']).map((tie) => ({ mode, tie })),
);

test.each(ENDS)('matches through the engine agree with the solver under $mode, $tie', (end) => {
  const turn = { openingScore: 150, farklePenalty: { after: 2, points: 100, floor: -100 } };
  const setup = duel(profileWith({ dice: 3, turn, end: { ...end, target: 400 } }));
  const solution = solved(setup);
  const perfect = (state: MatchState) => rankChoices(exactJudge(solution), state)[0]!;
  const matches = 4000;
  const [wins] = simulate(orRefuse(startMatch(setup)), [perfect, perfect], seededThrower(1), matches);
  const threeErrors = 3 * Math.sqrt(0.25 / matches);
  expect(Math.abs(wins! / matches - firstPlayerWins(solution))).toBeLessThan(threeErrors);
});
