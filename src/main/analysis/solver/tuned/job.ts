import { widthOf, type Game } from '../game';
import type { StandingSolver } from '../general/StandingSolver';
import { generateKernel, type Kernel } from '../kernel/generate';
import { tooManyPositions } from '../limits';
import { sharedFloats, sharedInts } from '../sharedArrays';
import { seatsRotate } from '../shortcuts';
import { solveEndings } from './endings';
import { ladderOf, type Ladder, type Moves } from './ladder';
import { seatKey, slotCount, type ScoreTable } from './scoreTable';

/** 448 MB of chances. */
export const MOST_CHANCES = 56_000_000;

export interface SeatJob {
  moves: Moves;
  /** For each turn of its ladder. `climb` is the chance of gaining so many steps. */
  turns: { kernel: Kernel; climb: Float64Array }[];
  endings: number;
  /** See `solveEndings`. */
  endingSlots: Int32Array;
}

/** A solve of the score table in progress. Any thread that is given it can join in, at any time. */
export interface Job {
  table: ScoreTable;
  seats: SeatJob[];
  /** What the endings' slots hold. */
  endingChances: Float64Array;
  /** Whether a score can fall, to a slot that only the sweep before has seen. */
  needsSweeps: boolean;
  /** How much each turn of the latest sums of rungs depended on what follows a Farkle. */
  slopes: Float64Array;
  /** How far the sweep before moved the chances, and then how far they move where a Farkle's circle never settled. */
  movement: Float64Array;
  /** See `work.ts`. */
  counters: Int32Array;
}

export interface Plan {
  ladders: Ladder[];
  rotates: boolean;
  /** About how many options the kernel weighs. */
  work: number;
}

const USUAL_SWEEPS = 8;
const USUAL_RUNS = 2;

/** Crawls the ladders, which tells how large the solve is. */
export function planOf(game: Game): Plan {
  const { graphs, start } = game;
  const isLikeFirst = (seat: number): boolean =>
    graphs[seat] === graphs[0] && seatKey(start.seats[seat]!) === seatKey(start.seats[0]!);
  const rotates = seatsRotate(start) && graphs.every((_, seat) => isLikeFirst(seat));
  const first = ladderOf(game, 0);
  const ladders = graphs.map((_, seat) => (rotates || seat === 0 ? first : ladderOf(game, seat)));
  const chances = slotCount({ rungs: ladders.map(({ rungs }) => rungs), rotates }) * widthOf(game);
  if (chances > MOST_CHANCES) throw tooManyPositions(game);
  const perTurn = ladders.map(({ moves, turns }) => {
    const options = moves.top.reduce((sum, top, rung) => sum + top * turns[moves.turn[rung]!]!.part.points.length, 0);
    return options / moves.top.length;
  });
  const runs = ladders.some(({ falls }) => falls) ? USUAL_SWEEPS : USUAL_RUNS;
  return { ladders, rotates, work: (chances * runs * perTurn.reduce((sum, work) => sum + work)) / ladders.length };
}

export function jobOf(game: Game, { ladders, rotates }: Plan, solver: StandingSolver): Job {
  const width = widthOf(game);
  const kernels = new Map<unknown, Kernel>();
  const mostRows = Math.max(...ladders.map(({ moves }) => moves.top.reduce((most, top) => Math.max(most, top)))) + 1;

  function seatJob(seat: number): SeatJob {
    const { moves, turns, endings } = ladders[seat]!;
    return {
      moves,
      turns: turns.map(({ part, climb }) => {
        if (!kernels.has(part)) kernels.set(part, generateKernel(part, width, mostRows, 1));
        const length = endings.length > 0 ? mostRows : 0;
        return {
          kernel: kernels.get(part)!,
          climb: Float64Array.from({ length }, (_, steps) => climb.chanceOf(steps)),
        };
      }),
      endings: endings.length,
      endingSlots: solveEndings(game, ladders, seat, solver),
    };
  }

  const first = seatJob(0);
  const seats = ladders.map((_, seat) => (rotates || seat === 0 ? first : seatJob(seat)));
  const rungs = ladders.map((ladder) => ladder.rungs);
  const lines = rungs.slice(0, -1).reduce((count, ladder) => count * ladder.length, 1);
  return {
    table: { rungs, rotates, chances: sharedFloats(slotCount({ rungs, rotates }) * width).fill(1 / rungs.length) },
    seats,
    endingChances: solver.solved.chances,
    needsSweeps: ladders.some(({ falls }) => falls),
    slopes: sharedFloats((rungs.length + 1) * lines * rungs.length),
    movement: sharedFloats(2),
    counters: sharedInts(3),
  };
}
