import { Accelerator } from '../Accelerator';
import { unsettled } from '../limits';
import type { Job } from './job';

/** The change still to come at which the sweeps stop. Rough numbers jitter by nearly as much as theirs. */
const SETTLED = { fine: 2e-8, rough: 2e-7 };
const MOST_SWEEPS = 300;
/**
 * All play ends among the highest sums, whose turns are short. So the first sweeps cover only these shares of the sums,
 * from the top, and the errors that every other chance would take over are gone before the costly sweeps begin.
 */
export const FIRST_SHARES = [0.06, 0.06, 0.1, 0.1, 0.15, 0.2, 0.3];
/** Each sweep's move is taken to be at least the first share of the one before. Under the second, sweeps are brisk. */
const [LEAST_RATIO, BRISK_RATIO] = [0.1, 0.25];
const MISLEADING_RATIO = 0.6;
/** How many numbers the accelerator may keep for each sweep that it remembers, times those sweeps. */
const MOST_REMEMBERED = 40e6;
const DEPTH = 8;
const SLOWNESS = 2;

/** What the leading thread does between the sweeps of a game in which scores can fall. */
export class Sweeps {
  private accelerator: Accelerator | undefined;
  /** Of the whole table. */
  private count = -FIRST_SHARES.length;
  private settled = 0;
  /** While each sweep gains a digit by itself, the accelerator would only take time. */
  private isBrisk: boolean;
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
    this.isBrisk = job.foresees[0] === 1;
  }

  /** Of all the work. It supposes that this sweep settles as many digits as those before did on average. */
  shareDone(ofSweep: number): number {
    const { count, settled } = this;
    return count < 0 ? 0 : Math.min(0.99, settled + (count ? settled / count : 0.2) * ofSweep);
  }

  /** Call it after each sweep. It says whether the job is done. */
  finish(): boolean {
    const { movement, table, before, precision, foresees } = this.job;
    if (++this.count > MOST_SWEEPS) throw unsettled();
    if (this.count <= 1) {
      before.set(table.chances);
      this.settled = 0.2 * Math.max(0, this.count);
      return false;
    }
    const last = movement[0]!;
    const move = (movement[0] = this.isBrisk ? this.takeOver() : this.accelerate());
    this.settled = Math.max(this.settled, Math.log(move) / Math.log(SETTLED[precision]));
    const ratio = Math.min(0.5, Math.max(LEAST_RATIO, move / last));
    if (this.count > 2) this.isBrisk &&= ratio < BRISK_RATIO;
    // Where falls are frequent, foresight feeds on its own errors.
    if (this.count > 2 && move > MISLEADING_RATIO * last && foresees[0] && move > 10 * SETTLED[precision]) {
      foresees[0] = 0;
      this.accelerator = undefined;
    }
    // The moves shrink about geometrically.
    return this.count > 2 && (move * ratio) / (1 - ratio) < SETTLED[precision];
  }

  /** Begins the next sweep from this one's table as it is, and returns how far that moved. */
  private takeOver(): number {
    const { before } = this.job;
    const { chances } = this.job.table;
    let move = 0;
    for (let at = 0; at < before.length; at++) {
      const change = Math.abs(chances[at]! - before[at]!);
      if (change > move) move = change;
    }
    before.set(chances);
    return move;
  }

  private accelerate(): number {
    const { before, table } = this.job;
    const depth = Math.max(1, Math.min(DEPTH, Math.floor(MOST_REMEMBERED / before.length)));
    return (this.accelerator ??= new Accelerator(before, depth, SLOWNESS)).improve(table.chances);
  }
}
