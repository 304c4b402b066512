import { LANES } from '../kernel/layout';
import type { Job } from './job';

/** Every choice of rungs with one sum. They do not depend on each other, since a turn moves one seat's rung. */
export class Diagonal {
  /** A rung for each seat, choice after choice. */
  readonly rungs: number[] = [];
  /** Where each batch begins among the choices, with one more. In a batch, each seat has one kind of turn. */
  readonly batches: number[] = [];
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
  }

  moveTo(sum: number): void {
    this.rungs.length = this.batches.length = 0;
    const at = this.job.seats.map(() => 0);
    this.choose(at, 0, sum);
    this.batches.push(this.rungs.length / at.length);
  }

  private choose(at: number[], seat: number, left: number): void {
    const { rungs, rotates } = this.job.table;
    const most = Math.min(left, rungs[seat]!.length - 1, rotates && seat > 0 ? at[0]! : Infinity);
    for (let rung = seat === at.length - 1 ? left : 0; rung <= most; rung++) {
      at[seat] = rung;
      if (seat < at.length - 1) this.choose(at, seat + 1, left - rung);
      else if (!rotates || isHighestRotation(at)) this.add(at);
    }
  }

  private add(at: readonly number[]): void {
    const { rungs, batches, job } = this;
    const count = rungs.length / at.length;
    let fits = count > 0 && count - batches.at(-1)! < (job.needsSweeps ? LANES.rough : LANES.fine);
    for (let seat = 0; seat < at.length; seat++) {
      const { turn } = job.seats[seat]!.moves;
      fits &&= turn[at[seat]!] === turn[rungs[(count - 1) * at.length + seat]!];
      rungs.push(at[seat]!);
    }
    if (!fits) batches.push(count);
  }
}

/** The rotations of a choice are solved together, so only one of them is listed. */
function isHighestRotation(at: readonly number[]): boolean {
  for (let shift = 1; shift < at.length; shift++) {
    let seat = 0;
    while (seat < at.length && at[seat] === at[(seat + shift) % at.length]) seat++;
    if (seat < at.length && at[seat]! < at[(seat + shift) % at.length]!) return false;
  }
  return true;
}
