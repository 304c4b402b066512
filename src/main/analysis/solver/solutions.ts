import { fail, ok, type Result } from '../../../shared/model/result';
import { gameOf, keyOf, type SolverSetup } from './game';
import { solveInWorkers } from './inWorkers';
import { hasTooManyPositions, outOfReach, tooFine } from './limits';
import type { Solution } from './model';
import { decodeSolution, encodeSolution } from './solutionFile';

/** Keeps solutions between runs. Neither method rejects: a cache that fails only costs time. */
export interface SolutionStore {
  read(key: string): Promise<Uint8Array | null>;
  write(key: string, bytes: Uint8Array): Promise<void>;
}

export interface SolveOptions {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
  /** Solves afresh, and neither reads nor writes the store. */
  noCache?: boolean;
}

export interface Solutions {
  /** The solution if it is in memory. It never waits, and never starts a solve. */
  peek(setup: SolverSetup): Solution | null;
  /** Fails with the code `out-of-reach` or `cancelled`. Callers who ask for the same game share one solve. */
  solve(setup: SolverSetup, options?: SolveOptions): Promise<Result<Solution>>;
}

interface Job {
  result: Promise<Result<Solution>>;
  callers: Set<SolveOptions>;
  stop: AbortController;
  share: number;
}

const MEMORY_BYTES = 48 * 2 ** 20;
const MOST_REMEMBERED = 16;
const CANCELLED = fail('cancelled', 'The solve was cancelled.');

export function createSolutions(store?: SolutionStore): Solutions {
  /** The latest used comes last. Refusals are kept too, since some take a while to find. */
  const known = new Map<string, Result<Solution>>();
  const jobs = new Map<string, Job>();
  const keys = new WeakMap<SolverSetup, string>();

  function keyFor(setup: SolverSetup): string {
    const key = keys.get(setup) ?? keyOf(gameOf(setup));
    keys.set(setup, key);
    return key;
  }

  function recall(key: string): Result<Solution> | undefined {
    const result = known.get(key);
    if (result && known.delete(key)) known.set(key, result);
    return result;
  }

  function remember(key: string, result: Result<Solution>): void {
    known.delete(key);
    known.set(key, result);
    const bytes = (): number =>
      known.values().reduce((sum, kept) => sum + (kept.ok ? kept.value.wins.byteLength : 0), 0);
    for (const oldest of known.keys()) {
      if (oldest !== key && (known.size > MOST_REMEMBERED || bytes() > MEMORY_BYTES)) known.delete(oldest);
    }
  }

  function start(id: string, key: string, setup: SolverSetup, cache: SolutionStore | undefined): Job {
    const stop = new AbortController();
    const job: Job = { callers: new Set(), stop, share: 0, result: run().finally(() => forget(id, job)) };
    jobs.set(id, job);
    return job;

    async function run(): Promise<Result<Solution>> {
      const bytes = await cache?.read(key);
      const cached = bytes && (await decodeSolution(key, bytes));
      const result = cached ? ok(cached) : await solveInWorkers(setup, { signal: stop.signal, onProgress: report });
      remember(key, result);
      if (result.ok && !cached) await cache?.write(key, await encodeSolution(key, result.value));
      return result;
    }

    function report(share: number): void {
      job.share = share;
      for (const { onProgress } of job.callers) onProgress?.(share);
    }
  }

  function forget(id: string, job: Job): void {
    if (jobs.get(id) === job) jobs.delete(id);
  }

  function join(id: string, job: Job, options: SolveOptions): Promise<Result<Solution>> {
    const caller = { ...options };
    job.callers.add(caller);
    if (job.share > 0) caller.onProgress?.(job.share);
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        resolve(CANCELLED);
        job.callers.delete(caller);
        if (job.callers.size > 0) return;
        forget(id, job);
        job.stop.abort();
      };
      caller.signal?.addEventListener('abort', leave, { once: true });
      job.result.then(resolve, reject).finally(() => caller.signal?.removeEventListener('abort', leave));
    });
  }

  return {
    peek(setup) {
      const result = setup.seats.length === 2 ? recall(keyFor(setup)) : undefined;
      return result?.ok ? result.value : null;
    },

    async solve(setup, options = {}) {
      if (options.signal?.aborted) return CANCELLED;
      if (setup.seats.length !== 2) return outOfReach('that takes a match of two players');
      const key = keyFor(setup);
      const ready = !options.noCache && recall(key);
      if (ready) return ready;
      const game = gameOf(setup);
      if (hasTooManyPositions(game)) return tooFine(game);
      const id = options.noCache ? `afresh ${key}` : key;
      const { profile, seats } = setup;
      return join(id, jobs.get(id) ?? start(id, key, { profile, seats }, options.noCache ? undefined : store), options);
    },
  };
}
