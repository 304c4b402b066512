import { LANES } from '../kernel/layout';
import { NEVER } from '../kernel/RecipeBook';
import type { Job } from './job';
import type { BatchVisitor, Route } from './route';
import { highestSum, lowestRungAt } from './scoreTable';
import { COUNTER, Teamwork } from './Teamwork';

/** It rises as the sums come down. */
const markOf = (sum: number): number => NEVER - sum;

/** The route for any table, a sum at a time. A sum's choices do not depend on each other, since a turn moves one seat's rung. */
export class Diagonals implements Route {
  /** A rung for each seat, choice after choice. The first seat's rises. */
  private readonly rungs: number[] = [];
  /** Where each batch begins among the choices, with one more. In a batch, each seat has one kind of turn. */
  private readonly batches: number[] = [];
  /** Over all sweeps: the number of the batch that this thread has taken, and of this sum's first. */
  private taken: number;
  private first = 0;
  private readonly team: Teamwork;
  private readonly job: Job;
  private readonly visit: BatchVisitor;

  constructor(job: Job, visit: BatchVisitor) {
    this.job = job;
    this.visit = visit;
    this.team = new Teamwork(job);
    this.taken = this.team.count(COUNTER.taken);
  }

  sweep(_sweep: number, lowest: number, onSlots?: (slots: number) => void): boolean {
    const { rungs, batches, team, visit } = this;
    const { table, onlyClimbs, marks } = this.job;
    for (let sum = highestSum(table), slots = 0; sum >= lowest; sum--) {
      this.moveTo(sum);
      const end = this.first + batches.length - 1;
      for (; this.taken < end; this.taken = team.count(COUNTER.taken)) {
        const from = batches[end - this.taken - 1]!;
        const to = batches[end - this.taken]!;
        const isReady = onlyClimbs ? this.awaitNeighbours(from, to, sum) : team.awaitCount(COUNTER.done, this.first);
        if (!isReady) return false;
        visit(rungs, from, to, sum, sum);
        for (let at = from; onlyClimbs && at < to; at++) Atomics.store(marks, rungs[2 * at]!, markOf(sum));
        team.count(COUNTER.done);
      }
      this.first = end;
      slots += rungs.length;
      onSlots?.(slots);
    }
    return team.awaitCount(COUNTER.done, this.first);
  }

  /** Where turns only climb, a batch need not wait for the whole sum above, but just for the choices next to its own. */
  private awaitNeighbours(from: number, to: number, sum: number): boolean {
    const { table, marks } = this.job;
    let rung = Math.max(this.rungs[2 * from]!, lowestRungAt(table, sum + 1));
    const last = Math.min(this.rungs[2 * (to - 1)]! + 1, table.rungs[0]!.length - 1);
    return this.team.waitFor(() => {
      while (rung <= last && Atomics.load(marks, rung) >= markOf(sum + 1)) rung++;
      return rung > last;
    });
  }

  private moveTo(sum: number): void {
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
