import { LANES } from '../kernel/layout';
import type { Job } from './job';
import { Line } from './Line';
import { mixChoices } from './mixing';
import { lineAfter } from './scoreTable';
import { SeatTurns } from './SeatTurns';

/** Lines that have not settled after so many more runs keep crossing on the wrong side of a kink. */
const MOST_RUNS = 16;
const HALVINGS = 40;
/** Rough numbers cannot tell a smaller miss from rounding. */
const ROUGH_SLACK = 5e-7;

/**
 * Solves every seat's turn at some choices of rungs, one to a lane. A Farkle can hand the same rungs to the next seat, so
 * these turns depend on each other in a circle. They are run in turn, each time for where their lines cross, until that
 * is next to where all were last run.
 */
export class Batch {
  private readonly job: Job;
  private readonly seats: number;
  private readonly lanes: number;
  private readonly leastSlack: number;
  /** By lane and seat. */
  private readonly rungs: Int32Array;
  private readonly lines: Line[];
  private readonly turns: SeatTurns[];
  private readonly given: Float64Array;
  /** By seat: whether some lane's line is not to be trusted where it is needed. */
  private readonly isOff: Uint8Array;
  private slack = 0;

  constructor(job: Job) {
    const { precision } = job;
    const [seats, lanes] = [job.seats.length, LANES[precision]];
    this.lanes = lanes;
    this.leastSlack = precision === 'rough' ? ROUGH_SLACK : 0;
    this.job = job;
    this.seats = seats;
    this.rungs = new Int32Array(lanes * seats);
    this.lines = Array.from({ length: lanes * seats }, () => new Line(seats, precision));
    this.turns = job.seats.map((_, seat) => new SeatTurns(job, seat));
    this.given = new Float64Array(lanes * (seats - 1));
    this.isOff = new Uint8Array(seats);
  }

  /**
   * Takes the choices from `first` up to `end`, whose rungs add up to `sum`. Lanes to spare repeat the last. Earlier sweeps
   * came down as far as the sum `solvedFrom`. It returns how far any chance still moves.
   */
  solve(choices: readonly number[], first: number, end: number, sum: number, solvedFrom: number): number {
    const { seats, lanes, rungs, turns, isOff, job } = this;
    for (let lane = 0, at = 0; lane < lanes; lane++) {
      const from = Math.min(first + lane, end - 1) * seats;
      for (let seat = 0; seat < seats; seat++) rungs[at++] = choices[from + seat]!;
    }
    if (job.needsSweeps && this.isResting(end - first)) return 0;
    // While the sweeps are far from settled, more precision here is wasted.
    this.slack = Math.max(this.leastSlack, job.needsSweeps ? job.movement[0]! / 10 : 0);
    let hasCircles = false;
    for (let seat = seats - 1; seat >= 0; seat--) {
      turns[seat]!.load(rungs, solvedFrom, solvedFrom > 0);
      const circles = turns[seat]!.circles.includes(1);
      hasCircles ||= circles;
      for (let lane = 0; lane < lanes && circles; lane++) {
        if (seat === seats - 1) this.guessFirstSeat(lane, sum < solvedFrom);
        this.lines[lane * seats + seat]!.borrow(job.slopes[this.slopeAt(lane, seat, 1)]!);
      }
      this.play(seat, false);
    }
    let miss = 0;
    for (let runs = 0, seat = 0; hasCircles && (miss = this.cross()) > 0; runs++) {
      if (runs === MOST_RUNS) break;
      do seat = (seat + seats - 1) % seats;
      while (!isOff[seat]);
      this.play(seat, true);
    }
    if (miss > 0) miss = seats === 2 ? this.halve() : this.mix();
    for (let lane = 0; lane < end - first; lane++) this.store(lane, hasCircles);
    const { handed } = job.table;
    for (let seat = 0; handed && seat < seats; seat++) turns[seat]!.handOn(this.givenTo(seat), handed, end - first);
    return miss;
  }

  private isResting(lanes: number): boolean {
    const { seats, job } = this;
    for (let lane = 0; lane < lanes; lane++) {
      for (let before = 0; before < seats; before++) {
        const first = this.slotAfter(before, lane);
        for (let at = first; at < first + seats - 1; at++) if (!job.resting[at]) return false;
      }
    }
    return true;
  }

  /** Where the worth lies of a lane's turn that follows one of this seat. */
  private slotAfter(seat: number, lane: number): number {
    const { seats, rungs } = this;
    return (lineAfter(this.job.table, seat, rungs, lane * seats) + rungs[lane * seats + seat]!) * (seats - 1);
  }

  /** Slow and sure. Between two players, a guess that is too low comes back higher. */
  private halve(): number {
    const firsts = this.lines.filter((_, at) => at % 2 === 0);
    const lows = firsts.map(() => 0);
    for (let halvings = 1, half = 0.5; halvings <= HALVINGS; halvings++, half /= 2) {
      firsts.forEach(({ guess }, lane) => guess.set([lows[lane]! + half, 1 - lows[lane]! - half]));
      this.play(1, false);
      this.play(0, false);
      firsts.forEach(({ got }, lane) => (lows[lane]! += got[0]! > lows[lane]! + half ? half : 0));
    }
    return 0;
  }

  private mix(): number {
    const { seats, lanes, lines } = this;
    const circles = Array.from({ length: lanes }, (_, lane) => lines.slice(lane * seats, (lane + 1) * seats));
    return mixChoices(circles, () => {
      for (let seat = seats - 1; seat >= 0; seat--) this.play(seat, false);
    });
  }

  /** The latest guesses at what follows this seat's Farkle, as a cell of the kernel. */
  private givenTo(seat: number): Float64Array {
    const { seats, lanes, lines, given } = this;
    const next = (seat + 1) % seats;
    for (let lane = 0; lane < lanes; lane++) {
      const { guess } = lines[lane * seats + next]!;
      for (let ahead = 0; ahead < seats - 1; ahead++) given[ahead * lanes + lane] = guess[round(seat + ahead, seats)]!;
    }
    return given;
  }

  private play(seat: number, again: boolean): void {
    const { seats, lanes, lines } = this;
    const next = (seat + 1) % seats;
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
  private cross(): number {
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
          if (turns[seat]!.circles[lane] && miss > Math.max(line.trusted * angle, this.slack)) {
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

  /** What the sweep before found. At first, as if the table bent here as it does one rung higher. */
  private guessFirstSeat(lane: number, isFirstSweep: boolean): void {
    const { seats, rungs } = this;
    const { table } = this.job;
    const [first, last, width] = [lane * seats, seats - 1, seats - 1];
    const here = this.slotAfter(last, lane);
    const room = (seat: number): number => table.rungs[seat]!.length - 1 - rungs[first + seat]!;
    const [across, up] = [room(last) > 0 ? width : 0, room(last - 1) > 0 ? table.rungs[last]!.length * width : 0];
    const flatAt = (at: number): number =>
      table.chances[at + across]! + table.chances[at + up]! - table.chances[at + across + up]!;
    const { guess } = this.lines[first]!;
    let rest = 1;
    for (let number = 0; number < width; number++) {
      const [at, above] = [here + number, here + number + across + up];
      let chance = !isFirstSweep ? table.chances[at]! : across && up ? flatAt(at) : table.chances[above]!;
      if (isFirstSweep && room(last) > 1 && room(last - 1) > 1) chance += table.chances[above]! - flatAt(above);
      rest -= guess[(last + number) % seats] = Math.min(1, Math.max(0, chance));
    }
    guess[last - 1] = rest;
  }

  /** The slopes of the last few sums are kept. `higher` asks for that of the choice with each rung so much higher. */
  private slopeAt(lane: number, seat: number, higher: number): number {
    const { seats, rungs } = this;
    const sums = this.job.sumsKept;
    let sum = 0;
    let index = 0;
    for (let at = 0; at < seats; at++) {
      const rung = rungs[lane * seats + at]! + higher;
      const count = this.job.table.rungs[at]!.length;
      sum += rung;
      if (at < seats - 1) index = index * count + Math.min(rung, count - 1);
    }
    return (index * sums + (sum % sums)) * seats + seat;
  }

  private store(lane: number, hasCircles: boolean): void {
    const { seats } = this;
    const { table, slopes } = this.job;
    for (let seat = 0, before = seats - 1; seat < seats; before = seat++) {
      const { guess, slope } = this.lines[lane * seats + seat]!;
      const first = this.slotAfter(before, lane);
      for (let ahead = 0; ahead < seats - 1; ahead++)
        table.chances[first + ahead] = guess[round(before + ahead, seats)]!;
      if (hasCircles) slopes[this.slopeAt(lane, seat, 0)] = slope;
    }
  }
}

/** A seat's number, from one that may have gone once round the table. It is quicker than a remainder. */
function round(seat: number, seats: number): number {
  return seat < seats ? seat : seat - seats;
}

/** One seat's chance on a line, where the same seat's chance after the Farkle is `next`. */
function along({ got, given, slope }: Line, seat: number, next: number): number {
  return got[seat]! + slope * (next - given[seat]!);
}
