import type { Profile } from '../../../shared/model/profile';
import { estimateJudge } from '../estimate/estimateJudge';
import type { Judge } from './judge';
import { exactJudge } from '../solver/exactJudge';
import type { SolverSetup } from '../solver/game';
import type { Solution } from '../solver/solution';
import { LONG_SOLVE, OUT_OF_REACH } from '../solver/limits';
import type { Solutions, SolveOptions } from '../solver/solutions';
import { orRefuse } from '../../../shared/model/result';

/** Waits for the exact solution, and gives null where that is out of reach or too long. It can be posted to a worker. */
export async function solutionFor(
  solutions: Solutions,
  setup: SolverSetup,
  options?: SolveOptions,
): Promise<Solution | null> {
  const solved = await solutions.solve(setup, options);
  return !solved.ok && [OUT_OF_REACH, LONG_SOLVE].includes(solved.error.code) ? null : orRefuse(solved);
}

/** The best judge to be had with what has been solved. */
export function judgeWith(profile: Profile, solution: Solution | null): Judge {
  return solution ? exactJudge(solution) : estimateJudge(profile);
}
