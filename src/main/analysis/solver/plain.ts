import type { Game } from './game';
import { StandingSolver } from './general/StandingSolver';
import type { Solution } from './solution';

/** The method and no more, on one thread: the reference of the tests, and the baseline of the benchmark. */
export function solvePlain(game: Game): Solution {
  const started = performance.now();
  const solver = new StandingSolver(game, { plain: true });
  solver.slotOf(game.start);
  const { solved: standings, movement } = solver;
  return { game, table: null, standings, movement, seconds: (performance.now() - started) / 1000 };
}
