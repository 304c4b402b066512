import type { Standing } from '../../game/match/standing';
import type { Game } from './game';
import { StandingSolver, type SolvedStandings } from './general/StandingSolver';
import { chancesInLayers, type Layers } from './rounds/layers';
import { chancesInTable, type ScoreTable } from './tuned/scoreTable';

/** Raise it whenever a solution's values or layout change, so that no cached one is read. */
export const SOLVER_VERSION = 9;

/** Each seat's chance at the start of each turn. It is plain data, which can be posted to a worker. */
export interface Solution {
  game: Game;
  /** Before anyone has reached the target, where the tuned path takes the game. */
  table: ScoreTable | null;
  /** In its place, where two players have no target. */
  layers?: Layers;
  /** All that those leave out. */
  standings: SolvedStandings;
  /** How far the chances still move, where the choices of three or more players never settle. */
  movement: number;
  /** How long it took to crawl the turns and solve. */
  seconds: number;
}

const solvers = new WeakMap<Solution, StandingSolver>();

/** Each seat's chance as a turn begins. A standing that the solve never met is solved now. */
export function chancesAt(solution: Solution, standing: Standing): readonly number[] {
  const { game, table, layers, standings } = solution;
  let solver = solvers.get(solution);
  if (!solver) {
    const known = (asked: Standing): number[] | null =>
      table ? chancesInTable(game, table, asked) : layers ? chancesInLayers(game, layers, asked) : null;
    solvers.set(solution, (solver = new StandingSolver(game, { known }, standings)));
  }
  return solver.chancesAt(standing);
}
