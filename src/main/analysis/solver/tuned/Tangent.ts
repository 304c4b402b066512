import type { Precision } from '../kernel/wasm';

/** How far from where a turn was played its line is trusted, by whether its slope was measured or is a neighbour's.
 * A move smaller than `leastMove` measures only rounding. */
export const TRUSTED = {
  fine: { measured: 1e-6, borrowed: 1e-8, leastMove: 1e-12 },
  rough: { measured: 5e-6, borrowed: 2e-7, leastMove: 2e-6 },
};
export type Trust = (typeof TRUSTED)[Precision];
/** Rough numbers cannot tell a smaller miss from rounding. */
export const LEAST_SLACK = { fine: 0, rough: 2e-7 };
/** Lines that have not settled after so many more runs keep crossing on the wrong side of a kink. */
export const MOST_RUNS = 16;
export const STEEPEST = 1 - 1e-9;
/** Nearer than this to a sure result, the kinks lie closer together, and a measured slope is trusted less far. */
export const NEAR_SURE = 0.01;

/** Near its last run, the chances at a turn's start move along a line with those that follow its Farkle. */
export class Tangent {
  /** Each is a chance for each seat: what the last run was given and got, and the best guess at the truth. */
  readonly given: Float64Array;
  readonly got: Float64Array;
  readonly guess: Float64Array;
  slope = 0;
  trusted = 0;

  private readonly trust: Trust;

  constructor(seats: number, precision: Precision) {
    this.trust = TRUSTED[precision];
    this.given = new Float64Array(seats);
    this.got = new Float64Array(seats);
    this.guess = new Float64Array(seats);
  }

  borrow(slope: number): void {
    this.slope = slope;
    this.trusted = this.trust.borrowed;
  }

  /** After another run of the turn of `seat`, which was given `given` and got `guess`. */
  measure(seat: number, given: Float64Array): void {
    // Only the thrower's own chance has no jumps, so another is used only where that hardly moved.
    const moved = (at: number): number => Math.abs(given[at]! - this.given[at]!);
    let best = seat;
    for (let at = 0; at < given.length; at++) if (moved(at) > 1000 * moved(best)) best = at;
    if (moved(best) < this.trust.leastMove) return;
    const slope = (this.guess[best]! - this.got[best]!) / (given[best]! - this.given[best]!);
    const doubt = Math.min(this.guess[seat]!, 1 - this.guess[seat]!) / NEAR_SURE;
    this.slope = Math.min(STEEPEST, Math.max(0, slope));
    this.trusted = Math.max(this.trust.borrowed, this.trust.measured * Math.min(1, doubt));
  }
}
