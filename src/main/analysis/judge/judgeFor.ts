import type { Profile } from '../../../shared/model/profile';
import { estimateJudge } from '../estimate/estimateJudge';
import type { Judge } from './judge';
import { exactJudge } from '../solver/exactJudge';
import type { SolverSetup } from '../solver/game';
import type { Solution } from '../solver/solution';
import { OUT_OF_REACH } from '../solver/limits';
import type { Solutions, SolveOptions } from '../solver/solutions';
import { orRefuse } from '../../../shared/model/result';

/** Waits for the exact solution, and gives null where that is out of reach. It can be posted to a worker. */
export async function solutionFor(
  solutions: Solutions,
  setup: SolverSetup,
  options?: SolveOptions,
): Promise<Solution | null> {
  const solved = await solutions.solve(setup, options);
  return !solved.ok && solved.error.code === OUT_OF_REACH ? null : orRefuse(solved);
}

/** The best judge to be had with what has been solved. */
export function judgeWith(profile: Profile, solution: Solution | null): Judge {
  return solution ? exactJudge(solution) : estimateJudge(profile);
}
