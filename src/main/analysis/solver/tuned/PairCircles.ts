import type { Numbers } from '../kernel/LaneTurns';
import { LANES } from '../kernel/layout';
import type { Front } from './route';
import { foretold } from './foretold';
import type { Job } from './job';
import { MOST_RUNS, slopeBetween, TRUSTED, trustAfterMeasuring, type Trust } from './Tangent';

const HALVINGS = 40;

/** One seat's turns in a batch, a choice of rungs to a lane. */
export interface TurnsInCircle {
  /** By lane: whether some stop leaves every rung as it is, so that its worth is not known yet. */
  readonly circles: Uint8Array;
  /** By lane: where the worth lies of the next seat's turn with the same rungs. */
  readonly slots: Int32Array;
  /** `given` is the worth of those stops. Both it and the result are cells of the kernel. */
  play(given: Float64Array): Numbers;
}

/** By lane, what a `Tangent` holds: between two seats, each of its chances is one number. */
interface Side {
  turns: TurnsInCircle;
  given: Float64Array;
  got: Float64Array;
  slope: Float64Array;
  trusted: Float64Array;
  /** At the worth of this seat's Farkle. */
  guess: Float64Array;
  isOff: boolean;
}

/** The `Circles` of two seats, where the crossing of their lines has a formula. */
export class PairCircles {
  private readonly first: Side;
  private readonly second: Side;
  private readonly trust: Trust;
  private readonly lanes: number;
  private readonly job: Job;

  constructor(job: Job, turns: readonly TurnsInCircle[]) {
    const byLane = (): Float64Array => new Float64Array(this.lanes);
    const sideOf = (own: TurnsInCircle): Side => {
      return {
        turns: own,
        given: byLane(),
        got: byLane(),
        slope: byLane(),
        trusted: byLane(),
        guess: byLane(),
        isOff: false,
      };
    };
    this.job = job;
    this.lanes = LANES[job.precision];
    this.trust = TRUSTED[job.precision];
    this.first = sideOf(turns[0]!);
    this.second = sideOf(turns[1]!);
  }

  /** Closes the circles to within `slack`, and stores them. `rungs` is by lane and seat. Two seats always close. */
  solve(rungs: Int32Array, used: number, front: Front, slack: number): number {
    const { first, second } = this;
    this.begin(rungs, front);
    this.playRound();
    let runs = 0;
    for (let side = first; this.cross(slack) > 0 && runs < MOST_RUNS; runs++) {
      side = (side === first ? second.isOff : !first.isOff) ? second : first;
      this.playAgain(side);
    }
    if (first.isOff || second.isOff) this.halve();
    this.store(rungs, used, front);
    return 0;
  }

  /** What follows this seat's Farkle, as a cell of the kernel. */
  givenTo(seat: number): Float64Array {
    return (seat === 0 ? this.first : this.second).guess;
  }

  private begin(rungs: Int32Array, { sum, solvedFrom }: Front): void {
    const { first, second, lanes, trust } = this;
    const { slopes, sumsKept, table } = this.job;
    const { slots } = second.turns;
    const highest = table.rungs[0]!.length - 1;
    const line = table.rungs[1]!.length;
    const above = ((sum + 2) % sumsKept) * (highest + 1);
    for (let lane = 0; lane < lanes; lane++) {
      const rung = rungs[2 * lane]!;
      const from = 2 * (above + Math.min(rung + 1, highest));
      first.slope[lane] = slopes[from]!;
      second.slope[lane] = slopes[from + 1]!;
      first.trusted[lane] = second.trusted[lane] = trust.borrowed;
      const chance =
        sum < solvedFrom
          ? foretold(table.chances, slots[lane]!, 1, line - 1 - (sum - rung), line, highest - rung)
          : table.chances[slots[lane]!]!;
      second.guess[lane] = Math.min(1, Math.max(0, chance));
    }
  }

  private playRound(): void {
    this.play(this.second, this.first);
    this.play(this.first, this.second);
  }

  private play({ turns, guess, given, got, slope }: Side, other: Side): void {
    const chances = turns.play(guess);
    for (let lane = 0; lane < guess.length; lane++) {
      given[lane] = guess[lane]!;
      other.guess[lane] = 1 - (got[lane] = chances[lane]!);
      if (!turns.circles[lane]) slope[lane] = 0;
    }
  }

  private playAgain({ turns, guess, given, got, slope, trusted }: Side): void {
    const { trust } = this;
    const chances = turns.play(guess);
    for (let lane = 0; lane < guess.length; lane++) {
      const moved = guess[lane]! - given[lane]!;
      const chance = chances[lane]!;
      if (Math.abs(moved) >= trust.leastMove) {
        slope[lane] = slopeBetween(chance - got[lane]!, moved);
        trusted[lane] = trustAfterMeasuring(trust, chance);
      }
      given[lane] = guess[lane]!;
      got[lane] = chance;
    }
  }

  /** Moves the guesses to where the lines cross. It returns how many seats' lines are not trusted there. */
  private cross(slack: number): number {
    const { first, second, lanes } = this;
    first.isOff = second.isOff = false;
    for (let lane = 0; lane < lanes; lane++) {
      const from = second.given[lane]!;
      // Where both nearly always Farkle, the lines are nearly one, and a small error moves their crossing far.
      const angle = 1 - first.slope[lane]! * second.slope[lane]!;
      const back = 1 - first.got[lane]! - first.slope[lane]! * (1 - second.got[lane]! - first.given[lane]!);
      const shift = (second.guess[lane] = Math.min(1, Math.max(0, from + (back - from) / angle))) - from;
      const miss = (first.guess[lane] = 1 - second.got[lane]! - second.slope[lane]! * shift) - first.given[lane]!;
      if (first.turns.circles[lane] && Math.abs(miss) > Math.max(first.trusted[lane]! * angle, slack))
        first.isOff = true;
      if (second.turns.circles[lane] && Math.abs(shift) > Math.max(second.trusted[lane]! * angle, slack))
        second.isOff = true;
    }
    return +first.isOff + +second.isOff;
  }

  /** Slow and sure: a guess that is too low comes back higher. */
  private halve(): void {
    const { guess } = this.second;
    const lows = guess.map(() => 0);
    for (let halvings = 1, half = 0.5; halvings <= HALVINGS; halvings++, half /= 2) {
      guess.set(lows.map((low) => low + half));
      this.playRound();
      lows.forEach((low, lane) => (lows[lane]! += guess[lane]! > low + half ? half : 0));
    }
  }

  private store(rungs: Int32Array, used: number, { sum }: Front): void {
    const { first, second } = this;
    const { table, slopes, sumsKept } = this.job;
    const here = (sum % sumsKept) * table.rungs[0]!.length;
    for (let lane = 0; lane < used; lane++) {
      const at = 2 * (here + rungs[2 * lane]!);
      table.chances[second.turns.slots[lane]!] = second.guess[lane]!;
      table.chances[first.turns.slots[lane]!] = first.guess[lane]!;
      slopes[at] = first.slope[lane]!;
      slopes[at + 1] = second.slope[lane]!;
    }
  }
}
