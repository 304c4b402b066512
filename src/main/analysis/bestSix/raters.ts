import { availableParallelism } from 'node:os';
import type { Badge } from '../../../shared/model/badge';
import type { Die } from '../../../shared/model/dice';
import type { Rating } from '../../../shared/model/diceBox';
import type { Profile } from '../../../shared/model/profile';
import { TaskThread } from '../../workers/TaskThread';
import spawn from './rate.worker?nodeWorker';
import type { RateTasks } from './rate.worker';

/** Each thread builds tables of its own, so more would cost more memory than they are worth. */
const MOST_THREADS = 6;
/** Each thread is given its share of a request in about so many parts, so that none is left with the slow sets. */
const PARTS = 8;
/** A thread is not worth starting for fewer sets. */
const SETS_FOR_A_THREAD = 6;

interface RateOptions {
  /** One that is always on. */
  badge?: Badge | null;
  toBeat?: number;
  signal?: AbortSignal;
}

/** Rates sets in worker threads, which start when they are needed. */
export class Raters {
  private readonly threads: TaskThread<RateTasks>[];

  constructor(threads: number = Math.min(availableParallelism(), MOST_THREADS)) {
    this.threads = Array.from({ length: threads }, () => new TaskThread<RateTasks>(() => spawn({})));
  }

  async rate(
    profile: Profile,
    sets: readonly (readonly Die[])[],
    { signal, ...terms }: RateOptions = {},
  ): Promise<Rating[]> {
    const ratings = Array<Rating>(sets.length);
    let next = 0;
    const work = async (thread: TaskThread<RateTasks>): Promise<void> => {
      while (next < sets.length) {
        const from = next;
        next += Math.ceil(sets.length / this.threads.length / PARTS);
        const rated = await thread.run('rate', { ...terms, profile, sets: sets.slice(from, next) }, { signal });
        rated.forEach((rating, index) => (ratings[from + index] = rating));
      }
    };
    await Promise.all(this.threads.slice(0, Math.ceil(sets.length / SETS_FOR_A_THREAD)).map(work));
    return ratings;
  }

  async stop(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.stop()));
  }
}
