import { LANES } from '../kernel/layout';
import type { Job } from './job';
import { Tangent } from './Tangent';
import { mixChoices } from './mixing';
import type { SeatTurns } from './SeatTurns';

/** Lines that have not settled after so many more runs keep crossing on the wrong side of a kink. */
const MOST_RUNS = 16;
const HALVINGS = 40;

/**
 * A Farkle can hand the same rungs to the next seat, so that the turns of a lane depend on each other in a circle. They
 * are run in turn, each time for where their lines cross, until that is next to where all were last run.
 */
export class Circles {
  /** By lane and seat. */
  readonly lines: Tangent[];
  private readonly seats: number;
  private readonly lanes: number;
  private readonly turns: readonly SeatTurns[];
  private readonly given: Float64Array;
  /** By seat: whether some lane's line is not to be trusted where it is needed. */
  private readonly isOff: Uint8Array;

  constructor({ precision }: Job, turns: readonly SeatTurns[]) {
    const [seats, lanes] = [turns.length, LANES[precision]];
    this.seats = seats;
    this.lanes = lanes;
    this.turns = turns;
    this.lines = Array.from({ length: lanes * seats }, () => new Tangent(seats, precision));
    this.given = new Float64Array(lanes * (seats - 1));
    this.isOff = new Uint8Array(seats);
  }

  /** From the first seat's guesses and every line's slope. It returns how far any is from closing, beyond `slack`. */
  close(slack: number): number {
    const { seats, isOff } = this;
    this.playRound();
    let miss: number;
    for (let runs = 0, seat = 0; (miss = this.cross(slack)) > 0 && runs < MOST_RUNS; runs++) {
      do seat = round(seat + seats - 1, seats);
      while (!isOff[seat]);
      this.play(seat, true);
    }
    return miss === 0 ? 0 : seats === 2 ? this.halve() : this.mix();
  }

  private playRound(): void {
    for (let seat = this.seats - 1; seat >= 0; seat--) this.play(seat, false);
  }

  /** Slow and sure. Between two players, a guess that is too low comes back higher. */
  private halve(): number {
    const firsts = this.lines.filter((_, at) => at % 2 === 0);
    const lows = firsts.map(() => 0);
    for (let halvings = 1, half = 0.5; halvings <= HALVINGS; halvings++, half /= 2) {
      firsts.forEach(({ guess }, lane) => guess.set([lows[lane]! + half, 1 - lows[lane]! - half]));
      this.playRound();
      firsts.forEach(({ got }, lane) => (lows[lane]! += got[0]! > lows[lane]! + half ? half : 0));
    }
    return 0;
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
