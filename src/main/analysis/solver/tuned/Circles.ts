import { LANES } from '../kernel/layout';
import type { Front } from './route';
import { foretold } from './foretold';
import type { Job } from './job';
import { mixChoices } from './mixing';
import type { TurnsInCircle } from './PairCircles';
import { MOST_RUNS, Tangent } from './Tangent';

/**
 * A Farkle can hand the same rungs to the next seat, so that the turns of a lane depend on each other in a circle. They
 * are run in turn, each time for where their lines cross, until that is next to where all were last run.
 */
export class Circles {
  /** By lane and seat. */
  private readonly lines: Tangent[];
  private readonly seats: number;
  private readonly lanes: number;
  private readonly turns: readonly TurnsInCircle[];
  private readonly given: Float64Array;
  /** By seat: whether some lane's line is not to be trusted where it is needed. */
  private readonly isOff: Uint8Array;
  /** By lane: where the slopes of its choice are kept. */
  private readonly slopesAt: Int32Array;
  /** By seat. */
  private readonly rungCounts: Int32Array;
  private readonly job: Job;

  constructor(job: Job, turns: readonly TurnsInCircle[]) {
    const { precision, table } = job;
    const [seats, lanes] = [turns.length, LANES[precision]];
    this.seats = seats;
    this.lanes = lanes;
    this.turns = turns;
    this.lines = Array.from({ length: lanes * seats }, () => new Tangent(seats, precision));
    this.given = new Float64Array(lanes * (seats - 1));
    this.isOff = new Uint8Array(seats);
    this.slopesAt = new Int32Array(lanes);
    this.rungCounts = Int32Array.from(table.rungs, ({ length }) => length);
    this.job = job;
  }

  /** Stores the chances, and returns how far any circle is from closing, beyond `slack`. `rungs` is by lane and seat. */
  solve(rungs: Int32Array, used: number, front: Front, slack: number): number {
    const { seats, isOff } = this;
    this.begin(rungs, front);
    this.playRound();
    let miss: number;
    for (let runs = 0, seat = 0; (miss = this.cross(slack)) > 0 && runs < MOST_RUNS; runs++) {
      do seat = round(seat + seats - 1, seats);
      while (!isOff[seat]);
      this.play(seat, true);
    }
    if (miss > 0) miss = this.mix();
    this.store(used);
    return miss;
  }

  private begin(rungs: Int32Array, { sum, solvedFrom }: Front): void {
    const { seats, lanes, rungCounts } = this;
    const { slopes, sumsKept } = this.job;
    const [here, above] = [sum % sumsKept, (sum + seats) % sumsKept];
    for (let lane = 0; lane < lanes; lane++) {
      let index = 0;
      let higher = 0;
      for (let seat = 0; seat < seats - 1; seat++) {
        const rung = rungs[lane * seats + seat]!;
        index = index * rungCounts[seat]! + rung;
        higher = higher * rungCounts[seat]! + Math.min(rung + 1, rungCounts[seat]! - 1);
      }
      this.slopesAt[lane] = (index * sumsKept + here) * seats;
      const from = (higher * sumsKept + above) * seats;
      for (let seat = 0; seat < seats; seat++) this.lines[lane * seats + seat]!.borrow(slopes[from + seat]!);
      this.guessFirstSeat(rungs, lane, sum < solvedFrom);
    }
  }

  /** What the sweep before found, if there was one. */
  private guessFirstSeat(rungs: Int32Array, lane: number, isFirstSweep: boolean): void {
    const { seats, rungCounts } = this;
    const { chances } = this.job.table;
    const last = seats - 1;
    const here = this.turns[last]!.slots[lane]!;
    const roomAcross = rungCounts[last]! - 1 - rungs[lane * seats + last]!;
    const roomUp = rungCounts[last - 1]! - 1 - rungs[lane * seats + last - 1]!;
    const up = rungCounts[last]! * last;
    const { guess } = this.lines[lane * seats]!;
    let rest = 1;
    for (let number = 0; number < last; number++) {
      const at = here + number;
      const chance = isFirstSweep ? foretold(chances, at, last, roomAcross, up, roomUp) : chances[at]!;
      rest -= guess[round(last + number, seats)] = Math.min(1, Math.max(0, chance));
    }
    guess[last - 1] = rest;
  }

  private store(used: number): void {
    const { seats } = this;
    const { table, slopes } = this.job;
    for (let seat = 0, before = seats - 1; seat < seats; before = seat++) {
      const { slots } = this.turns[before]!;
      for (let lane = 0; lane < used; lane++) {
        const { guess, slope } = this.lines[lane * seats + seat]!;
        for (let ahead = 0; ahead < seats - 1; ahead++) {
          table.chances[slots[lane]! + ahead] = guess[round(before + ahead, seats)]!;
        }
        slopes[this.slopesAt[lane]! + seat] = slope;
      }
    }
  }

  private playRound(): void {
    for (let seat = this.seats - 1; seat >= 0; seat--) this.play(seat, false);
  }

  private mix(): number {
    const { seats, lanes, lines } = this;
    const circles = Array.from({ length: lanes }, (_, lane) => lines.slice(lane * seats, (lane + 1) * seats));
    return mixChoices(circles, () => this.playRound());
  }

  /** The latest guesses at what follows this seat's Farkle, as a cell of the kernel. */
  givenTo(seat: number): Float64Array {
    const { seats, lanes, lines, given } = this;
    const next = round(seat + 1, seats);
    for (let lane = 0; lane < lanes; lane++) {
      const { guess } = lines[lane * seats + next]!;
      for (let ahead = 0; ahead < seats - 1; ahead++) given[ahead * lanes + lane] = guess[round(seat + ahead, seats)]!;
    }
    return given;
  }

  private play(seat: number, again: boolean): void {
    const { seats, lanes, lines } = this;
    const next = round(seat + 1, seats);
    const got = this.turns[seat]!.play(this.givenTo(seat));
    for (let lane = 0; lane < lanes; lane++) {
      const line = lines[lane * seats + seat]!;
      const { guess } = lines[lane * seats + next]!;
      let rest = 1;
      for (let ahead = 0; ahead < seats - 1; ahead++)
        rest -= line.guess[round(seat + ahead, seats)] = got[ahead * lanes + lane]!;
      line.guess[round(seat + seats - 1, seats)] = rest;
      if (again) line.measure(seat, guess);
      if (!this.turns[seat]!.circles[lane]) line.slope = 0;
      for (let at = 0; at < seats; at++) {
        line.given[at] = guess[at]!;
        line.got[at] = line.guess[at]!;
      }
    }
  }

  /** Moves each guess to where the lines cross. It returns 0 if they are trusted there, or else the furthest miss. */
  private cross(slack: number): number {
    const { seats, lanes, lines, isOff, turns } = this;
    let furthest = 0;
    isOff.fill(0);
    for (let lane = 0, first = 0; lane < lanes; lane++, first += seats) {
      let product = 1;
      for (let seat = 0; seat < seats; seat++) product *= lines[first + seat]!.slope;
      // Where all nearly always Farkle, the lines are nearly one, and a small error moves their crossing far.
      const angle = 1 - product;
      for (let at = 0; at < seats; at++) {
        const from = lines[first + seats - 1]!.given[at]!;
        let chance = from;
        for (let seat = seats - 1; seat >= 0; seat--) chance = along(lines[first + seat]!, at, chance);
        chance = Math.min(1, Math.max(0, from + (chance - from) / angle));
        lines[first]!.guess[at] = chance;
        for (let seat = seats - 1; seat >= 0; seat--) {
          const line = lines[first + seat]!;
          const miss = Math.abs(chance - line.given[at]!);
          if (turns[seat]!.circles[lane] && miss > Math.max(line.trusted * angle, slack)) {
            isOff[seat] = 1;
            furthest = Math.max(furthest, miss);
          }
          chance = along(line, at, chance);
          if (seat > 0) line.guess[at] = chance;
        }
      }
    }
    return furthest;
  }
}

/** A seat's number, from one that may have gone once round the table. It is quicker than a remainder. */
export function round(seat: number, seats: number): number {
  return seat < seats ? seat : seat - seats;
}

/** One seat's chance on a line, where the same seat's chance after the Farkle is `next`. */
function along({ got, given, slope }: Tangent, seat: number, next: number): number {
  return got[seat]! + slope * (next - given[seat]!);
}
