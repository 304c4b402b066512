import { NEVER } from '../kernel/RecipeBook';
import type { Job } from './job';
import { lowestRungAt } from './scoreTable';

// The counters, over all sweeps: how many tiles have been taken up and how many are done, whether it has ended, how
// often anything has happened, and how many threads sleep until more does.
const [TAKEN, DONE, ENDED, NEWS, SLEEPERS] = [0, 1, 2, 3, 4];
export const COUNTERS = 5;

/** A batch is shorter than the time that a sleeping thread takes to wake. */
const SPINS = 20_000;

/** How the threads of a job share out its tiles, and wait for each other. */
export class Teamwork {
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
  }

  /** The number of the next tile that nobody has taken. */
  take(): number {
    return Atomics.add(this.job.counters, TAKEN, 1);
  }

  /** Waits until so many tiles are done. False if the job ends first. */
  awaitCount(count: number): boolean {
    return this.waitFor(() => Atomics.load(this.job.counters, DONE) >= count);
  }

  /** Between two seats: waits for the choices with this sum whose first rung is from `low` to `high`. */
  awaitRungs(sum: number, low: number, high: number): boolean {
    const { table, lowestSums } = this.job;
    let rung = Math.max(low, lowestRungAt(table, sum));
    const last = Math.min(high, sum, lowestSums.length - 1);
    return this.waitFor(() => {
      while (rung <= last && Atomics.load(lowestSums, rung) <= sum) rung++;
      return rung > last;
    });
  }

  finishRungs(sum: number, low: number, high: number): void {
    for (let rung = low; rung <= high; rung++) Atomics.store(this.job.lowestSums, rung, sum);
    this.announce();
  }

  /** One more is done. What ends a sweep counts as one too. */
  count(): void {
    Atomics.add(this.job.counters, DONE, 1);
    this.announce();
  }

  beginSweep(): void {
    this.job.lowestSums.fill(NEVER);
    this.count();
  }

  end(): void {
    Atomics.store(this.job.counters, ENDED, 1);
    this.count();
  }

  private announce(): void {
    const { counters } = this.job;
    Atomics.add(counters, NEWS, 1);
    if (Atomics.load(counters, SLEEPERS) > 0) Atomics.notify(counters, NEWS);
  }

  private waitFor(isReady: () => boolean): boolean {
    const { counters } = this.job;
    for (let spins = 0; ; spins++) {
      const news = Atomics.load(counters, NEWS);
      if (Atomics.load(counters, ENDED)) return false;
      if (isReady()) return true;
      if (spins < SPINS) continue;
      Atomics.add(counters, SLEEPERS, 1);
      Atomics.wait(counters, NEWS, news);
      Atomics.sub(counters, SLEEPERS, 1);
    }
  }
}
