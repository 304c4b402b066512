import { widthOf, type Game } from '../game';
import type { StandingSolver } from '../general/StandingSolver';
import { generateKernel, type Kernel } from '../kernel/generate';
import { NEVER } from '../kernel/RecipeBook';
import type { Precision } from '../kernel/wasm';
import { sharedFloats, sharedInts, sharedRoughFloats } from '../sharedArrays';
import { changesSmoothly } from './accepts';
import { afterBanksOf, type AfterBanks } from './afterBanks';
import { LAST_PLAY } from './Drift';
import { solveEndings, solveHandedEndings } from './endings';
import type { LadderMoves } from './moves';
import { bySeat, entriesOf, type JobPlan } from './plan';
import { COUNTERS } from './Teamwork';
import { highestSum, slotCount, type ScoreTable } from './scoreTable';
import type { Stretches } from './stretches';

export interface SeatJob {
  moves: LadderMoves;
  stretches: Stretches;
  afterBanks: AfterBanks | null;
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
  /** For `Drift`. It is empty where that does not suit the game. */
  lastPlays: Float64Array;
  /** 1 for as long as it helps to foresee what this sweep will make of the slot after a fall. */
  foresees: Int32Array;
  /** How much each turn of the latest sums of rungs depended on what follows a Farkle. */
  slopes: Float64Array;
  sumsKept: number;
  /** How far the sweep before moved the chances, and then how far they move where a Farkle's circle never settled. */
  movement: Float64Array;
  /** How many sums make a band of `Strips`, or 1 where those do not suit the game. */
  bandHeight: number;
  /** How many rungs under its own a turn may look in the sums above. */
  reach: number;
  /** Whether it has two seats, and a turn can only raise its own. */
  onlyClimbs: boolean;
  /** See `Teamwork`. */
  counters: Int32Array;
  /** How far the route has come: for `Strips` by band, and for `Diagonals` by the first seat's rung. */
  marks: Int32Array;
}

/** A higher band makes more use of the cache, and has to foresee falls from further off. */
const BAND_HEIGHT = { sweeping: 6, once: 32 };
/** What the first sweep is taken to follow. */
const FIRST_MOVEMENT = 0.01;

export function jobOf(
  game: Game,
  { ladders, rotates, handed }: JobPlan,
  solver: StandingSolver,
  precision: Precision,
): Job {
  const width = widthOf(game);
  const needsSweeps = ladders.some(({ falls }) => falls);
  const drifts =
    needsSweeps &&
    width === 1 &&
    !handed &&
    changesSmoothly(game.profile) &&
    ladders.every(({ turns, moves }) => turns.length === 1 && moves.gifts.length === 0);
  const kernels = new Map<unknown, Kernel>();
  const rowsHanded = handed?.firstRow.flatMap((rows) => [...rows.subarray(1)].map((end, rung) => end - rows[rung]!));
  const entries = Math.max(0, ...(rowsHanded ?? [])) + 1;
  const mostRows =
    Math.max(entries, ...ladders.map(({ moves }) => moves.top.reduce((most, top) => Math.max(most, top)))) + 1;

  const seats = bySeat(ladders.length, rotates, (seat): SeatJob => {
    const { moves, stretches, turns, endings } = ladders[seat]!;
    return {
      moves,
      stretches,
      afterBanks:
        drifts && precision === 'rough'
          ? afterBanksOf(stretches, moves.top.length, ladders[1 - seat]!.rungs.length)
          : null,
      turns: turns.map(({ part, climb }) => {
        if (!kernels.has(part))
          kernels.set(part, generateKernel(part, width, precision, mostRows, handed?.bars ? 1 : entries));
        const length = endings.length > 0 || drifts ? mostRows : 0;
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
  const length = slotCount({ rungs, rotates }) * width;
  const keepsApart =
    ladders.length === 2 &&
    ladders.every(({ moves }) => moves.gifts.length === 0) &&
    (!needsSweeps || changesSmoothly(game.profile));
  const hasStrips = keepsApart && ladders.every(({ turns }) => turns.length === 1);
  const bandHeight = !hasStrips ? 1 : needsSweeps ? BAND_HEIGHT.sweeping : BAND_HEIGHT.once;
  // Two players' batches may overtake each other, so none of theirs can make room for another.
  const sumsKept = keepsApart ? rungs[1]!.length + 2 : rungs.length + 1;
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
    lastPlays: sharedFloats(drifts ? length * LAST_PLAY.length : 0),
    foresees: sharedInts(1).fill(+changesSmoothly(game.profile)),
    slopes: sharedFloats(sumsKept * lines * rungs.length),
    sumsKept,
    movement: sharedFloats(2).fill(FIRST_MOVEMENT, 0, 1),
    bandHeight,
    // Foresight raises both seats to make up for a fall, so it seldom wants more than half of it.
    reach: hasStrips ? Math.ceil(Math.max(...ladders.map(({ stretches }) => stretches.longestFall)) / 2) : NEVER,
    onlyClimbs: keepsApart && !needsSweeps,
    counters: sharedInts(COUNTERS),
    marks: sharedInts(highestSum({ rungs }) + 1),
  };
}
