import type { Job } from './job';

/** Over all sweeps: how many of the diagonals' batches have been `taken` up and are `done`, and the latest `sweep`. */
export const COUNTER = { taken: 0, done: 1, sweep: 2 } as const;
// Then whether the job has ended, how often sleepers have been woken, and how many there are.
const [ENDED, NEWS, SLEEPERS] = [3, 4, 5];
export const COUNTERS = 6;

/** A batch is shorter than the time that a sleeping thread takes to wake. */
const SPINS = 20_000;

/** How the threads of a job wait for each other. */
export class Teamwork {
  private readonly counters: Int32Array;

  constructor({ counters }: Job) {
    this.counters = counters;
  }

  /** Adds one to a counter, and returns what it was. */
  count(counter: number): number {
    const before = Atomics.add(this.counters, counter, 1);
    this.announce();
    return before;
  }

  awaitCount(counter: number, count: number): boolean {
    return this.waitFor(() => Atomics.load(this.counters, counter) >= count);
  }

  end(): void {
    this.count(ENDED);
  }

  /** Call it after any change that a thread may be waiting for. */
  announce(): void {
    const { counters } = this;
    if (Atomics.load(counters, SLEEPERS) === 0) return;
    Atomics.add(counters, NEWS, 1);
    Atomics.notify(counters, NEWS);
  }

  /** Asks again and again, up to the first yes. False if the job ends first. */
  waitFor(isReady: () => boolean): boolean {
    const { counters } = this;
    for (let spins = 0; spins < SPINS; spins++) if (isReady()) return true;
    // It counts as a sleeper before it looks, or it could miss the news.
    Atomics.add(counters, SLEEPERS, 1);
    try {
      for (;;) {
        const news = Atomics.load(counters, NEWS);
        if (Atomics.load(counters, ENDED)) return false;
        if (isReady()) return true;
        Atomics.wait(counters, NEWS, news);
      }
    } finally {
      Atomics.sub(counters, SLEEPERS, 1);
    }
  }
}
