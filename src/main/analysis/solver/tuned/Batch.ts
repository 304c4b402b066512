import { LANES } from '../kernel/layout';
import type { Front } from './band';
import { Circles, round } from './Circles';
import type { Job } from './job';
import { SeatTurns } from './SeatTurns';

/** Rough numbers cannot tell a smaller miss from rounding. */
const ROUGH_SLACK = 5e-7;

/** Solves every seat's turn at some choices of rungs, one to a lane, and stores the chances. */
export class Batch {
  private readonly job: Job;
  private readonly seats: number;
  private readonly lanes: number;
  /** By lane and seat. */
  private readonly rungs: Int32Array;
  private readonly turns: SeatTurns[];
  private readonly circles: Circles;
  /** By lane: where the slopes of its choice are kept. */
  private readonly slopesAt: Int32Array;
  /** By seat. */
  private readonly rungCounts: Int32Array;

  constructor(job: Job) {
    const [seats, lanes] = [job.seats.length, LANES[job.precision]];
    this.job = job;
    this.seats = seats;
    this.lanes = lanes;
    this.rungs = new Int32Array(lanes * seats);
    this.turns = job.seats.map((_, seat) => new SeatTurns(job, seat));
    this.circles = new Circles(job, this.turns);
    this.slopesAt = new Int32Array(lanes);
    this.rungCounts = Int32Array.from(job.table.rungs, ({ length }) => length);
  }

  /**
   * Takes the choices from `first` up to `end`. Lanes to spare repeat the last. It returns how far any chance still moves.
   */
  solve(choices: readonly number[], first: number, end: number, front: Front): number {
    const { seats, lanes, rungs, turns, job } = this;
    const used = end - first;
    for (let lane = 0, at = 0; lane < lanes; lane++) {
      const from = Math.min(first + lane, end - 1) * seats;
      for (let seat = 0; seat < seats; seat++) rungs[at++] = choices[from + seat]!;
    }
    for (let seat = 0; seat < seats; seat++) turns[seat]!.moveTo(rungs, front);
    const mayBeLast = front.solvedFrom <= 0 && job.lastPlays.length > 0;
    const miss = mayBeLast && this.followsDrift(used) ? 0 : this.play(used, front, mayBeLast);
    for (let seat = 0; seat < seats; seat++) turns[seat]!.copyAfterBanks(used);
    return miss;
  }

  private play(used: number, front: Front, mayBeLast: boolean): number {
    const { seats, turns, job } = this;
    // While the sweeps are far from settled, more precision here is wasted.
    const error = job.needsSweeps && !mayBeLast ? job.movement[0]! : 0;
    let hasCircles = false;
    for (let seat = 0; seat < seats; seat++) {
      if (turns[seat]!.load(front.solvedFrom > 0 ? error : error / 100)) hasCircles = true;
    }
    let miss = 0;
    if (hasCircles) {
      this.beginCircles(front);
      miss = this.circles.close(Math.max(job.precision === 'rough' ? ROUGH_SLACK : 0, error / 10));
      this.storeCircles(used);
    } else {
      for (let seat = 0; seat < seats; seat++) this.playAndStore(seat, used);
    }
    if (mayBeLast) this.notePlays(used, hasCircles);
    const { handed } = job.table;
    for (let seat = 0; handed && seat < seats; seat++) turns[seat]!.handOn(this.circles.givenTo(seat), handed, used);
    return miss;
  }

  /** Moves the chances without playing the turns, if all of them allow that. */
  private followsDrift(used: number): boolean {
    const { turns } = this;
    const { chances } = this.job.table;
    const first = turns[0]!.drift.follows(turns[1]!.slots, used);
    if (!turns[1]!.drift.follows(turns[0]!.slots, used) || !first) return false;
    for (let seat = 0; seat < 2; seat++) {
      const { worths } = turns[seat]!.drift;
      const { slots } = turns[1 - seat]!;
      for (let lane = 0; lane < used; lane++) chances[slots[lane]!] = 1 - worths[lane]!;
    }
    return true;
  }

  private notePlays(used: number, hasCircles: boolean): void {
    for (let seat = 0; seat < 2; seat++) {
      const { drift } = this.turns[seat]!;
      if (hasCircles) drift.sample(used);
      drift.notePlays(this.turns[1 - seat]!.slots, used);
    }
  }

  /** A slot is a worth as the seat before sees it. */
  private playAndStore(seat: number, used: number): void {
    const { seats, lanes, turns } = this;
    const { chances } = this.job.table;
    const got = turns[seat]!.play(null);
    const { slots } = turns[round(seat + seats - 1, seats)]!;
    for (let lane = 0; lane < used; lane++) {
      let rest = 1;
      for (let ahead = 0; ahead < seats - 1; ahead++) {
        const chance = got[ahead * lanes + lane]!;
        if (ahead < seats - 2) chances[slots[lane]! + ahead + 1] = chance;
        rest -= chance;
      }
      chances[slots[lane]!] = rest;
    }
  }

  private beginCircles({ sum, solvedFrom }: Front): void {
    const { seats, lanes, rungs, rungCounts } = this;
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
      for (let seat = 0; seat < seats; seat++) this.circles.lines[lane * seats + seat]!.borrow(slopes[from + seat]!);
      this.guessFirstSeat(lane, sum < solvedFrom);
    }
  }

  /** What the sweep before found. At first, as if the table bent here as it does one rung higher. */
  private guessFirstSeat(lane: number, isFirstSweep: boolean): void {
    const { seats, rungs, rungCounts } = this;
    const { chances } = this.job.table;
    const last = seats - 1;
    const here = this.turns[last]!.slots[lane]!;
    const roomAcross = rungCounts[last]! - 1 - rungs[lane * seats + last]!;
    const roomUp = rungCounts[last - 1]! - 1 - rungs[lane * seats + last - 1]!;
    const across = roomAcross > 0 ? last : 0;
    const up = roomUp > 0 ? rungCounts[last]! * last : 0;
    const { guess } = this.circles.lines[lane * seats]!;
    let rest = 1;
    for (let number = 0; number < last; number++) {
      const at = here + number;
      const above = at + across + up;
      let chance = !isFirstSweep ? chances[at]! : across && up ? flatAt(chances, at, across, up) : chances[above]!;
      if (isFirstSweep && roomAcross > 1 && roomUp > 1) chance += chances[above]! - flatAt(chances, above, across, up);
      rest -= guess[round(last + number, seats)] = Math.min(1, Math.max(0, chance));
    }
    guess[last - 1] = rest;
  }

  private storeCircles(used: number): void {
    const { seats } = this;
    const { table, slopes } = this.job;
    for (let seat = 0, before = seats - 1; seat < seats; before = seat++) {
      const { slots } = this.turns[before]!;
      for (let lane = 0; lane < used; lane++) {
        const { guess, slope } = this.circles.lines[lane * seats + seat]!;
        for (let ahead = 0; ahead < seats - 1; ahead++) {
          table.chances[slots[lane]! + ahead] = guess[round(before + ahead, seats)]!;
        }
        slopes[this.slopesAt[lane]! + seat] = slope;
      }
    }
  }
}

/** What a slot would hold if the table were flat between it and three higher ones. */
function flatAt(chances: Float64Array, at: number, across: number, up: number): number {
  return chances[at + across]! + chances[at + up]! - chances[at + across + up]!;
}
