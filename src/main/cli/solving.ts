import { Option } from 'commander';
import type { MatchSetup } from '../../shared/model/match';
import type { Profile } from '../../shared/model/profile';
import { orRefuse, Refusal, type Result } from '../../shared/model/result';
import { counted } from '../../shared/text/words';
import type { SolverSetup } from '../analysis/solver/game';
import type { Solution } from '../analysis/solver/solution';
import { createSolutions } from '../analysis/solver/solutions';
import { dataFolder } from '../store/dataFolder';
import { loadBadge } from '../store/loadBadge';
import { loadDiceSet } from '../store/loadDiceSet';
import { SolutionCache } from '../store/solutionCache';
import { showProgress } from './output';

export interface SolvingFlags {
  dice?: string[];
  badge?: string[];
  cache: boolean;
}

export function diceOption(): Option {
  return new Option('--dice <SET>', 'the path of a dice set; give one for each seat, in order').argParser(
    (path: string, before: string[] | undefined) => [...(before ?? []), path],
  );
}

export function badgeOption(): Option {
  return new Option('--badge <BADGE>', "a badge's id or path, or none; give one for each seat, in order").argParser(
    (badge: string, before: string[] | undefined) => [...(before ?? []), badge],
  );
}

export function noCacheOption(): Option {
  return new Option('--no-cache', 'solve afresh, and save nothing');
}

/** A table of `players`, with the sets at `paths` in seat order. A seat with none throws the default set. */
export function setupOf(
  profile: Profile,
  players: number,
  paths: readonly string[] = [],
  badgeNames: readonly string[] = [],
): MatchSetup {
  if (badgeNames.length > players) {
    throw new Refusal('too-many-badges', `There are ${badgeNames.length} badges for ${counted(players, 'player')}.`);
  }
  if (paths.length > players) {
    throw new Refusal('too-many-sets', `There are ${paths.length} dice sets for ${counted(players, 'player')}.`);
  }
  const sets = paths.map((path) => orRefuse(loadDiceSet(path, profile)));
  const badges = badgeNames.map((name) => orRefuse(loadBadge(name)) ?? undefined);
  const seats = Array.from({ length: players }, (_, seat) => ({
    name: `Player ${seat + 1}`,
    dice: sets[seat],
    badge: badges[seat],
  }));
  return { kind: 'virtual', profile, seats };
}

/** Solves through the data folder's cache, and shows the progress. */
export async function solveWithProgress(
  setup: SolverSetup,
  useCache: boolean = true,
  patient?: boolean,
): Promise<Result<Solution>> {
  const solutions = createSolutions(new SolutionCache(dataFolder()));
  try {
    return await solutions.solve(setup, {
      noCache: !useCache,
      patient,
      onProgress: (share) => showProgress('Solving', share),
    });
  } finally {
    showProgress('Solving', 1);
  }
}
