import { ok, type Result } from '../../../../shared/model/result';
import { lessCanBeMore, type BySeat, type Game, type Side } from '../game';
import { generateKernel, type Kernel } from '../kernel/generate';
import { modelOf, type Model } from '../model';
import { positionCount, widthOf } from '../positions';
import { sharedFloats, sharedInts } from '../sharedArrays';
import { scheduleOf } from './schedule';
import { SLOPE_SUMS } from './settlePairs';

/** A solve in progress. Any thread that is given it can join in, at any time. */
export interface Job {
  model: Model;
  kernels: BySeat<Kernel>;
  wins: Float64Array;
  /** How much each turn of the latest sums depended on its Farkle. */
  slopes: Float64Array;
  /** With a penalty: the largest change by step of this sweep, and last of all that of the whole sweep before. */
  changes: Float64Array;
  /** See `work.ts`. */
  counters: Int32Array;
}

export function jobOf(game: Game): Result<Job> {
  const built = modelOf(game);
  if (!built.ok) return built;
  const model = built.value;
  const { seats } = model;
  // The judge plays some stakes below and above the one that it is asked about.
  const kernelOf = (seat: Side): Kernel =>
    generateKernel(seats[seat].rules, Math.ceil(1.5 * seats[seat].last.reach.length) + 1, lessCanBeMore(game.profile));
  const first = kernelOf(0);
  return ok({
    model,
    kernels: [first, seats[1].rules === seats[0].rules ? first : kernelOf(1)],
    wins: sharedFloats(positionCount(game)).fill(0.5),
    slopes: sharedFloats(SLOPE_SUMS * 2 * widthOf(game)),
    changes: sharedFloats(game.penalty ? scheduleOf(game).length + 1 : 0).fill(1),
    counters: sharedInts(3),
  });
}
