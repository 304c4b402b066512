import type { Job } from './job';

// The counters, over all sweeps: how many batches have been taken up and how many are done, and whether it has ended.
const [TAKEN, DONE, ENDED] = [0, 1, 2];

/** A batch is shorter than the time that a sleeping thread takes to wake. */
const SPINS = 20_000;

/** How the threads of a job share out its batches, and wait for each other. */
export class Progress {
  /**
   * Between two players whose turns only raise their own scores, a batch needs just the few next to it in the sum above.
   * In any other job it waits for that whole sum.
   */
  private readonly overlaps: boolean;
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
    this.overlaps =
      job.seats.length === 2 && !job.needsSweeps && job.seats.every(({ moves }) => moves.gifts.length === 0);
  }

  /** The number of the next batch that nobody has taken. */
  take(): number {
    return Atomics.add(this.job.counters, TAKEN, 1);
  }

  /** Waits until so many batches are done. False if the job ends first. */
  awaitCount(count: number): boolean {
    return this.waitFor((done) => done >= count);
  }

  /** Waits for all that the first seat's rungs from `low` to `high` need at this sum. `count` are in the sums above. */
  awaitBatch(count: number, sum: number, low: number, high: number): boolean {
    if (!this.overlaps) return this.awaitCount(count);
    const { rungs, rotates } = this.job.table;
    const above = sum + 1;
    let rung = Math.max(low, above - rungs[1]!.length + 1, rotates ? Math.ceil(above / 2) : 0);
    const last = Math.min(high + 1, rungs[0]!.length - 1);
    return this.waitFor(() => {
      while (rung <= last && Atomics.load(this.job.lowestSums, rung) <= above) rung++;
      return rung > last;
    });
  }

  finishBatch(sum: number, low: number, high: number): void {
    for (let rung = low; this.overlaps && rung <= high; rung++) Atomics.store(this.job.lowestSums, rung, sum);
    this.count();
  }

  /** One more is done. What ends a sweep counts as one too. */
  count(): void {
    Atomics.add(this.job.counters, DONE, 1);
    Atomics.notify(this.job.counters, DONE);
  }

  end(): void {
    Atomics.store(this.job.counters, ENDED, 1);
    this.count();
  }

  private waitFor(isReady: (done: number) => boolean): boolean {
    const { counters } = this.job;
    for (let spins = 0; ; spins++) {
      const done = Atomics.load(counters, DONE);
      if (Atomics.load(counters, ENDED)) return false;
      if (isReady(done)) return true;
      if (spins > SPINS) Atomics.wait(counters, DONE, done);
    }
  }
}
