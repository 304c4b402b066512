import type { Front } from './route';
import type { Job } from './job';
import { Lines } from './scoreTable';

/** In steps: how near the target the chances stop changing smoothly, and the furthest look for a like slot. */
const NEAR_TARGET = 12;
const MOST_STEPS = 60;
const LEAST_CHANCE = 1e-6;

/**
 * What a fall leads to, where this sweep has yet to come to that slot. It will change it much as it has changed those
 * where the scores are a little higher, and as much higher again. Where no sweep has been, the odds are taken to run on
 * from those.
 */
export class Foresight {
  private from = 0;
  private near = -1;
  private far = -1;
  private isUnseen = false;
  private readonly lines: Lines;
  private readonly job: Job;
  private readonly seat: number;

  constructor(job: Job, seat: number) {
    this.lines = new Lines(job.table, seat);
    this.job = job;
    this.seat = seat;
  }

  /** The rungs after a fall from the rung `before`. It uses them up. */
  lookAt(rungs: Int32Array, before: number, { solvedAbove, solvedFrom }: Front): void {
    const { job, seat } = this;
    let short = solvedAbove + 1;
    // Next to the target a step makes too much of a difference, so a rival who is there stays put.
    let rising = 1 << seat;
    for (let each = 0; each < rungs.length; each++) {
      short -= rungs[each]!;
      if (job.seats[each]!.moves.room[rungs[each]!]! > NEAR_TARGET) rising |= 1 << each;
    }
    this.from = this.slotOf(rungs);
    this.isUnseen = solvedAbove + 1 - short < solvedFrom;
    const lowest = before - job.reach;
    let steps = 0;
    if (this.isUnseen || rising === (1 << rungs.length) - 1) {
      for (; (short > 0 || rungs[seat]! < lowest) && steps < MOST_STEPS; steps++) short -= this.raise(rungs, rising);
    }
    this.far = this.near = short <= 0 && rungs[seat]! >= lowest ? this.slotOf(rungs) : -1;
    if (this.near < 0 || job.seats[seat]!.moves.room[rungs[seat]!]! <= steps) return;
    for (; steps > 0; steps--) this.raise(rungs, rising);
    this.far = this.slotOf(rungs);
  }

  /** One number of that slot's worth. */
  chance(number: number): number {
    const { from, near, far } = this;
    const { before } = this.job;
    const { chances } = this.job.table;
    let chance = before[from + number]!;
    if (near >= 0 && this.isUnseen) {
      chance = 1 / (1 + oddsAgainst(chances[near + number]!) ** 2 / oddsAgainst(chances[far + number]!));
    } else if (near >= 0) {
      const nearChange = chances[near + number]! - before[near + number]!;
      chance += 2 * nearChange - (chances[far + number]! - before[far + number]!);
    }
    return Math.min(1, Math.max(0, chance));
  }

  private slotOf(rungs: Int32Array): number {
    return (this.lines.after(rungs) + rungs[this.seat]!) * (rungs.length - 1);
  }

  /** Adds a step to the scores of these seats, a bit for each, and returns how many rungs that makes. */
  private raise(rungs: Int32Array, seats: number): number {
    let added = 0;
    for (let seat = 0; seat < rungs.length; seat++) {
      if (!(seats & (1 << seat))) continue;
      const higher = this.job.seats[seat]!.moves.higher[rungs[seat]!]!;
      added += higher - rungs[seat]!;
      rungs[seat] = higher;
    }
    return added;
  }
}

function oddsAgainst(chance: number): number {
  return Math.max(LEAST_CHANCE, 1 - chance) / Math.max(LEAST_CHANCE, chance);
}
