import { LANES } from '../kernel/layout';
import type { Front } from './route';
import { Circles, round } from './Circles';
import type { Job } from './job';
import { PairCircles } from './PairCircles';
import { SeatTurns } from './SeatTurns';
import { LEAST_SLACK } from './Tangent';

/** Solves every seat's turn at some choices of rungs, one to a lane, and stores the chances. */
export class Batch {
  private readonly job: Job;
  private readonly seats: number;
  private readonly lanes: number;
  /** By lane and seat. */
  private readonly rungs: Int32Array;
  private readonly turns: SeatTurns[];
  private readonly circles: Circles | PairCircles;

  constructor(job: Job) {
    const [seats, lanes] = [job.seats.length, LANES[job.precision]];
    this.job = job;
    this.seats = seats;
    this.lanes = lanes;
    this.rungs = new Int32Array(lanes * seats);
    this.turns = job.seats.map((_, seat) => new SeatTurns(job, seat));
    this.circles = seats === 2 ? new PairCircles(job, this.turns) : new Circles(job, this.turns);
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
    const mayBeLast = front.sum >= front.solvedFrom && job.lastPlays.length > 0;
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
      if (turns[seat]!.load(error / (front.solvedFrom > 0 ? 1 : 100))) hasCircles = true;
    }
    let miss = 0;
    if (hasCircles) {
      miss = this.circles.solve(this.rungs, used, front, Math.max(LEAST_SLACK[job.precision], error / 10));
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
}
