import { isStuck } from '../../../game/match/stuck';
import { seatKey, widthOf, type Game } from '../game';
import type { StandingSolver } from '../general/StandingSolver';
import { generateKernel, type Kernel } from '../kernel/generate';
import { NEVER } from '../kernel/RecipeBook';
import type { Precision } from '../kernel/wasm';
import { tooManyPositions } from '../limits';
import { sharedFloats, sharedInts, sharedRoughFloats } from '../sharedArrays';
import { seatsRotate } from '../shortcuts';
import { changesSmoothly, fitsTable, handingOf } from './accepts';
import { solveEndings, solveHandedEndings } from './endings';
import { firstRowsOf, type Handed } from './handed';
import { ladderOf, type Ladder, type Moves } from './ladder';
import { slotCount, type ScoreTable } from './scoreTable';

/** 448 MB of chances. */
const MOST_CHANCES = 56_000_000;

export interface SeatJob {
  moves: Moves;
  /** For each turn of its ladder. `climb` is the chance of gaining so many steps. */
  turns: { kernel: Kernel; climb: Float64Array }[];
  endings: number;
  /** See `solveEndings` and `solveHandedEndings`. */
  endingSlots: Int32Array;
  handedEndings: Float64Array;
}

/** A solve of the score table in progress. Any thread that is given it can join in, at any time. */
export interface Job {
  table: ScoreTable;
  seats: SeatJob[];
  precision: Precision;
  /** What the endings' slots hold. */
  endingChances: Float64Array;
  /** Whether a score can fall, to a slot that only the sweep before has seen. */
  needsSweeps: boolean;
  /** If so, the table as this sweep began. */
  before: Float64Array;
  /** Likewise by number: 1 where it has all but stopped moving, so that this sweep may pass it over. */
  resting: Uint8Array;
  /** 1 for as long as it helps to foresee what this sweep will make of the slot after a fall. */
  foresees: Int32Array;
  /** How much each turn of the latest sums of rungs depended on what follows a Farkle. */
  slopes: Float64Array;
  sumsKept: number;
  /** How far the sweep before moved the chances, and then how far they move where a Farkle's circle never settled. */
  movement: Float64Array;
  /** See `Progress`. The second is by the first seat's rung: the lowest sum that is done. */
  counters: Int32Array;
  lowestSums: Int32Array;
}

export interface Plan {
  ladders: Ladder[];
  rotates: boolean;
  handed: Omit<Handed, 'chances'> | null;
  /** About how many options the kernel weighs. */
  work: number;
}

const USUAL_SWEEPS = 8;
const USUAL_RUNS = 2;
/** What the first sweep is taken to follow. */
const FIRST_MOVEMENT = 0.01;

/** Crawls the ladders, which tells how large the solve is. It gives null for a game that does not fit the table. */
export function planOf(game: Game): Plan | null {
  if (!fitsTable(game)) return null;
  const { graphs, start, profile, step, seats } = game;
  if ((profile.end.target / step) ** seats.length > MOST_CHANCES) throw tooManyPositions(game);
  const isLikeFirst = (seat: number): boolean =>
    graphs[seat] === graphs[0] && seatKey(start.seats[seat]!) === seatKey(start.seats[0]!);
  const rotates = seatsRotate(start) && graphs.every((_, seat) => isLikeFirst(seat));
  const ladders = bySeat(seats.length, rotates, (seat) => ladderOf(game, seat));
  // A match ends where every seat is stuck, and the table knows nothing of that.
  if (ladders.every(({ rungs }, seat) => rungs.some((rung) => isStuck(seats[seat]!, rung)))) return null;
  const handing = handingOf(game);
  const handed = handing && {
    ...handing,
    firstRow: bySeat(2, rotates, (seat) => firstRowsOf(ladders[seat]!, handing)),
  };
  const chances = slotCount({ rungs: ladders.map(({ rungs }) => rungs), rotates }) * widthOf(game);
  const entries = handed
    ? (rotates ? [0] : [0, 1]).reduce((all, seat) => all + entriesOf(handed, ladders, seat), 0)
    : 0;
  if (chances + entries > MOST_CHANCES) throw tooManyPositions(game);
  const perTurn = ladders.map(({ moves, turns }) => {
    const options = moves.top.reduce((sum, top, rung) => sum + top * turns[moves.turn[rung]!]!.part.points.length, 0);
    return options / moves.top.length;
  });
  const runs = ladders.some(({ falls }) => falls) ? USUAL_SWEEPS : USUAL_RUNS;
  // A stake to beat takes only the low rows of a run.
  const turns = chances * runs + (handed?.bars ? (entries * runs) / 16 : 0);
  return { ladders, rotates, handed, work: (turns * perTurn.reduce((sum, work) => sum + work)) / ladders.length };
}

/** Seats that rotate share the first one's. */
function bySeat<Item>(seats: number, rotates: boolean, make: (seat: number) => Item): Item[] {
  const first = make(0);
  return Array.from({ length: seats }, (_, seat) => (rotates || seat === 0 ? first : make(seat)));
}

function entriesOf({ firstRow, hands }: Omit<Handed, 'chances'>, ladders: readonly Ladder[], banker: number): number {
  return firstRow[banker]!.at(-1)! * ladders[1 - banker]!.rungs.length * hands;
}

export function jobOf(
  game: Game,
  { ladders, rotates, handed }: Plan,
  solver: StandingSolver,
  precision: Precision,
): Job {
  const width = widthOf(game);
  const kernels = new Map<unknown, Kernel>();
  const rowsHanded = handed?.firstRow.flatMap((rows) => [...rows.subarray(1)].map((end, rung) => end - rows[rung]!));
  const entries = Math.max(0, ...(rowsHanded ?? [])) + 1;
  const mostRows =
    Math.max(entries, ...ladders.map(({ moves }) => moves.top.reduce((most, top) => Math.max(most, top)))) + 1;

  const seats = bySeat(ladders.length, rotates, (seat): SeatJob => {
    const { moves, turns, endings } = ladders[seat]!;
    return {
      moves,
      turns: turns.map(({ part, climb }) => {
        if (!kernels.has(part)) kernels.set(part, generateKernel(part, width, precision, mostRows, handed?.bars ? 1 : entries));
        const length = endings.length > 0 ? mostRows : 0;
        return {
          kernel: kernels.get(part)!,
          climb: Float64Array.from({ length }, (_, steps) => climb.chanceOf(steps)),
        };
      }),
      endings: endings.length,
      endingSlots: solveEndings(game, ladders, seat, solver),
      handedEndings: solveHandedEndings(game, ladders, seat, solver),
    };
  });
  const rungs = ladders.map((ladder) => ladder.rungs);
  const lines = rungs.slice(0, -1).reduce((count, ladder) => count * ladder.length, 1);
  const [length, needsSweeps] = [slotCount({ rungs, rotates }) * width, ladders.some(({ falls }) => falls)];
  // Two players' batches may overtake each other, so none of theirs can make room for another.
  const sumsKept = rungs.length === 2 && !needsSweeps ? rungs[1]!.length + 2 : rungs.length + 1;
  const entriesFor = (seat: number): Float32Array => sharedRoughFloats(entriesOf(handed!, ladders, seat));
  return {
    table: {
      rungs,
      rotates,
      chances: sharedFloats(length).fill(1 / rungs.length),
      handed: handed && { ...handed, chances: bySeat(2, rotates, entriesFor) },
    },
    seats,
    precision,
    endingChances: solver.solved.chances,
    needsSweeps,
    before: sharedFloats(needsSweeps ? length : 0).fill(1 / rungs.length),
    resting: new Uint8Array(new SharedArrayBuffer(needsSweeps ? length : 0)),
    foresees: sharedInts(1).fill(+changesSmoothly(game.profile)),
    slopes: sharedFloats(sumsKept * lines * rungs.length),
    sumsKept,
    movement: sharedFloats(2).fill(FIRST_MOVEMENT, 0, 1),
    counters: sharedInts(3),
    lowestSums: sharedInts(rungs[0]!.length).fill(NEVER),
  };
}
