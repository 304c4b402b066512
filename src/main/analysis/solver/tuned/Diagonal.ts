import { LANES } from '../kernel/layout';
import type { Band, BatchVisitor } from './band';
import type { Job } from './job';

/** A band of one sum. Its choices do not depend on each other, since a turn moves one seat's rung. */
export class Diagonal implements Band {
  top = 0;
  bottom = 0;
  tiles = 0;
  slots = 0;
  /** A rung for each seat, choice after choice. The first seat's rises. */
  private readonly rungs: number[] = [];
  /** Where each batch begins among the choices, with one more. In a batch, each seat has one kind of turn. */
  private readonly batches: number[] = [];
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
  }

  moveTo(sum: number): void {
    const { rungs, batches, job } = this;
    rungs.length = batches.length = 0;
    const at = job.seats.map(() => 0);
    this.choose(at, 0, sum);
    const count = rungs.length / at.length;
    // Batches are cut from the end that stays put from sum to sum, so that each follows on from as few as may be.
    const downwards = rungs[rungs.length - at.length] === job.table.rungs[0]!.length - 1;
    for (let done = 0, size = 0; done < count; done++, size++) {
      const cut = downwards ? count - done : done;
      if (done > 0 && size < LANES[job.precision] && this.areAlike(cut - 1, cut)) continue;
      batches.push(cut);
      size = 0;
    }
    batches.push(downwards ? 0 : count);
    if (downwards) batches.reverse();
    this.top = this.bottom = sum;
    this.tiles = batches.length - 1;
    this.slots = rungs.length;
  }

  everyBatch(tile: number, visit: BatchVisitor): boolean {
    const { rungs, batches, tiles } = this;
    return visit(rungs, batches[tiles - tile - 1]!, batches[tiles - tile]!, this.top);
  }

  private choose(at: number[], seat: number, left: number): void {
    const { rungs, rotates } = this.job.table;
    const most = Math.min(left, rungs[seat]!.length - 1, rotates && seat > 0 ? at[0]! : Infinity);
    if (seat < at.length - 1) {
      let others = 0;
      for (let later = seat + 1; later < at.length; later++) others += rungs[later]!.length - 1;
      for (let rung = Math.max(0, left - others); rung <= most; rung++) {
        at[seat] = rung;
        this.choose(at, seat + 1, left - rung);
      }
    } else if (left <= most) {
      at[seat] = left;
      if (!rotates || isHighestRotation(at)) for (let each = 0; each < at.length; each++) this.rungs.push(at[each]!);
    }
  }

  private areAlike(one: number, other: number): boolean {
    const { rungs, job } = this;
    const seats = job.seats.length;
    for (let seat = 0; seat < seats; seat++) {
      const { turn } = job.seats[seat]!.moves;
      if (turn[rungs[one * seats + seat]!] !== turn[rungs[other * seats + seat]!]) return false;
    }
    return true;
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
