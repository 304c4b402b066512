import { expect, test } from 'vitest';
import { exactJudge } from '../../../../src/main/analysis/solver/exactJudge';
import { firstPlayerWins } from '../../../../src/main/analysis/solver/insights';
import { solveTuned } from '../../../../src/main/analysis/solver/tuned/solve';
import { orRefuse } from '../../../../src/shared/result';
import { position } from '../../support/positions';
import { duel, REFERENCE_WINS, rulesCalled } from '../../support/referenceWins';

test.each(['tavern'])('the solver meets the reference figures of %s', (name) => {
  const profile = rulesCalled(name);
  const solution = orRefuse(solveTuned(duel(profile)));
  expect(firstPlayerWins(solution)).toBeCloseTo(REFERENCE_WINS[name]!.firstPlayerWins, 5.7);
  for (const [first, second, seat, win] of REFERENCE_WINS[name]!.turnStarts) {
    const state = position(profile, [first, second], { seat: seat - 1 });
    expect(exactJudge(solution).beforeThrow(state)[seat - 1]).toBeCloseTo(win, 5.7);
  }
});
