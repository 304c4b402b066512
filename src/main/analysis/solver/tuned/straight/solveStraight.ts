import { afterStop } from '../../../../game/match/endTurn';
import type { Game } from '../../game';
import type { StandingSolver } from '../../general/StandingSolver';
import { generateKernel, type Kernel } from '../../kernel/generate';
import { LaneTurns } from '../../kernel/LaneTurns';
import type { Precision } from '../../kernel/wasm';
import { floatsOf, ITEM_BYTES, WasmModule } from '../../kernel/WasmModule';
import { sharedFloats } from '../../sharedArrays';
import { NEGLIGIBLE_IN_TABLE } from '../../turn/Climb';
import { mayBeStraight } from '../accepts';
import { LEAST_SLACK } from '../Tangent';
import { pairIn } from '../pairCode';
import { bySeat, mayRotate, USUAL_RUNS, type JobPlan } from '../plan';
import { highestSum, Lines, lowestRungAt, slotCount, type ScoreTable } from '../scoreTable';
import { copyLines, fillLeads, fillLists, listsIn } from './seatLists';
import { straightLadderOf, type StraightLadder } from './straightLadder';
import { defineSweep } from './sweepCode';

/** A longer ladder makes a solve that is worth sharing out, and a table too large to hold twice. */
const MOST_RUNGS = 1000;

/** Two seats on straight ladders. */
export interface StraightPlan extends Pick<JobPlan, 'rotates' | 'work' | 'numbers'> {
  ladders: StraightLadder[];
}

export function straightPlanOf(game: Game): StraightPlan | null {
  if (!mayBeStraight(game) || game.profile.end.target / game.step > MOST_RUNGS) return null;
  const rotates = mayRotate(game);
  const ladders = bySeat(2, rotates, (seat) => straightLadderOf(game, seat));
  if (!ladders.every((ladder) => ladder !== null)) return null;
  const numbers = USUAL_RUNS * slotCount({ rungs: ladders.map(({ rungs }) => rungs), rotates });
  const [first = 0, second = 0] = ladders.map(
    ({ top, part }) => (top.reduce((sum, rows) => sum + rows) / top.length) * part.points.length,
  );
  return { ladders, rotates, numbers, work: (numbers * (first + second)) / 2 };
}

/**
 * Solves the table on one thread. Most games are straight, and are over before JavaScript has warmed up, so all but the
 * loop over the sums is generated code.
 */
export function solveStraight(
  game: Game,
  { ladders, rotates }: StraightPlan,
  solver: StandingSolver,
  precision: Precision,
  onProgress?: (share: number) => void,
): ScoreTable {
  const rungs = ladders.map((ladder) => ladder.rungs);
  const module = new WasmModule();
  const pair = pairIn(module, precision);
  const lists = bySeat(2, rotates, (seat) => listsIn(module, ladders[seat]!, rungs[1 - seat]!.length, precision));
  const mostRows = Math.max(...lists.map(({ climb }) => climb.length));
  const parts = ladders.map(({ part }) => part);
  const kernels = bySeat(2, parts[0] === parts[1], (seat): Kernel =>
    generateKernel(parts[seat]!, 1, precision, mostRows, 1),
  );
  const seats = lists.map((own, seat) => ({ ...own, ladder: ladders[seat]!, turns: new LaneTurns(kernels[seat]!) }));
  defineSweep(module, pair, seats);
  const memory = module.newMemory();
  const sweep = module.start(memory);

  floatsOf(memory, pair.slack).fill(LEAST_SLACK[precision]);
  const kept = rotates ? seats.slice(0, 1) : seats;
  kept.forEach((own, seat) => {
    fillLists(memory, own, own.ladder);
    fillLeads(memory, own, leadsOf(game, ladders, seat, solver));
  });

  const table: ScoreTable = { rungs, rotates, chances: sharedFloats(slotCount({ rungs, rotates })), handed: null };
  for (let sums = highestSum(table), sum = sums; sum >= 0; sum--) {
    const [first, last] = [lowestRungAt(table, sum), Math.min(sum, rungs[0]!.length - 1)];
    sweep(sum * ITEM_BYTES, first * ITEM_BYTES, last * ITEM_BYTES);
    onProgress?.((1 - sum / (sums + 1)) ** 2);
  }
  kept.forEach((own, seat) => copyLines(memory, own, table.chances.subarray(new Lines(table, seat).first)));
  return table;
}

/** What it is worth to reach the target, from the narrowest lead a step at a time, until a wider one is as good as safe. */
function leadsOf(game: Game, ladders: readonly StraightLadder[], seat: number, solver: StandingSolver): Float64Array {
  const { rungs, closingBank, climb } = ladders[seat]!;
  const rivalRungs = ladders[1 - seat]!.rungs;
  const seats = game.seats.map((_, at) => (at === seat ? rungs[0]! : rivalRungs.at(-1)!));
  const standing = { ...game.start, seats, turn: { seat } };
  const worths: number[] = [];
  for (let toGain = 1; closingBank && toGain >= NEGLIGIBLE_IN_TABLE;) {
    const after = afterStop(standing, closingBank, (rungs.length + worths.length) * game.step)!;
    const worth = solver.chancesAt(after)[seat]!;
    toGain = climb.chanceOf(worths.push(worth) - rivalRungs.length) * (1 - worth);
  }
  return new Float64Array(worths);
}
