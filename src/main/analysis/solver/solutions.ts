import { LRUCache } from 'lru-cache';
import { fail, type Result } from '../../../shared/model/result';
import type { SolveStatus } from '../../../shared/protocol/channels/perfectPlay';
import type { JobOptions } from '../../workers/jobs';
import { covers } from './exactJudge';
import { oddPoints, type Game, type SolverSetup } from './game';
import { startWith } from './insights';
import { solveInWorkers } from './inWorkers';
import { LONG_SOLVE, longSolve } from './limits';
import type { Solution } from './solution';
import { decodeSolution, encodeSolution, keyOf } from './solutionFile';

/** Keeps solutions between runs. Neither method rejects: a cache that fails only costs time. */
export interface SolutionStore {
  read(key: string): Promise<Uint8Array<SharedArrayBuffer> | null>;
  write(key: string, parts: readonly Uint8Array[]): Promise<void>;
}

export interface SolveOptions extends JobOptions {
  /** Solves afresh, and neither reads nor writes the store. */
  noCache?: boolean;
  /** Takes on a solve of minutes. By default only one of one or two players is. */
  patient?: boolean;
  /** Leaves a core to the play that goes on beside a solve of three or more. */
  inBackground?: boolean;
}

export interface Solutions {
  /** The solution if it is in memory. It never waits, and never starts a solve. */
  peek(setup: SolverSetup): Solution | null;
  /** How the solve stands. It never starts one. */
  status(setup: SolverSetup): SolveStatus;
  /** Fails with the code `out-of-reach`, `long-solve` or `cancelled`. Callers who ask for the same game share one solve. */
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
/** A solve that looks longer waits to be asked for. So does one that has run this long, and is heading for twice it. */
const QUICK_SECONDS = 45;
/** Less progress says little of how long the rest will take. */
const TELLING_SHARE = 0.05;
const CANCELLED = fail('cancelled', 'The solve was cancelled.');

/** The same for set-ups with the same rules, dice and badges, whatever their names and head starts. */
export function rulesKey({ profile, seats }: SolverSetup): string {
  const sets = seats.map(({ dice }) => dice?.map(({ weights, head }) => [weights, head]));
  const badges = seats.map(({ badge }) => badge && { ...badge, id: '', name: '', assumed: false });
  return JSON.stringify([{ ...profile, name: '', description: '' }, sets, badges]);
}

function bytesOf({ table, standings }: Solution): number {
  const arrays = new Set([standings.chances, table?.chances, ...(table?.handed?.chances ?? [])]);
  return [...arrays].reduce((bytes, array) => bytes + (array?.byteLength ?? 0), 0);
}

export function createSolutions(store?: SolutionStore, quickSeconds: number = QUICK_SECONDS): Solutions {
  /** Refusals are kept too, since some take a while to find. A large solution leaves room for a few small ones. */
  const known = new LRUCache<string, Result<Solution>>({
    max: MOST_REMEMBERED,
    maxSize: MEMORY_BYTES,
    sizeCalculation: (result) => Math.min(MEMORY_BYTES / 2.5, (result.ok && bytesOf(result.value)) || 1) | 0,
  });
  const jobs = new Map<string, Job>();

  function start(id: string, key: string, setup: SolverSetup, { noCache, patient, inBackground }: SolveOptions): Job {
    const cache = noCache ? undefined : store;
    const stop = new AbortController();
    const looks = setInterval(stopIfOverrunning, QUICK_SECONDS * 1000);
    const job: Job = { callers: new Set(), stop, share: 0, result: run().finally(end) };
    let seconds = 0;
    let overrun: Result<Solution> | undefined;
    let missing: string | undefined;
    jobs.set(id, job);
    return job;

    async function run(): Promise<Result<Solution>> {
      const result = await solveInWorkers(setup, {
        signal: stop.signal,
        onProgress: report,
        cached: cache && read,
        mostSeconds: patient ? Infinity : quickSeconds,
        inBackground,
      }).catch((error: unknown) => overrun ?? Promise.reject(error as Error));
      known.set(key, result);
      if (result.ok && missing) await cache?.write(missing, await encodeSolution(missing, result.value));
      return result;
    }

    /** No count of its work foresees how often the choices of three or more will flip. */
    function stopIfOverrunning(): void {
      const whole = (seconds += QUICK_SECONDS) / job.share;
      if (whole <= 2 * QUICK_SECONDS || [...job.callers].some((caller) => caller.patient)) return;
      overrun = { ok: false, error: longSolve(job.share < TELLING_SHARE ? Infinity : whole) };
      stop.abort();
    }

    function end(): void {
      clearInterval(looks);
      forget(id, job);
    }

    async function read(game: Game): Promise<Solution | null> {
      const crawled = await keyOf(game);
      const bytes = await cache?.read(crawled);
      const solution = bytes ? await decodeSolution(game, crawled, bytes) : null;
      if (!solution) missing = crawled;
      return solution;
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

  async function solveFrom(
    { profile, seats }: SolverSetup,
    headStarts: number[],
    options: SolveOptions,
  ): Promise<Result<Solution>> {
    const setup = { profile, seats: seats.map((seat, at) => ({ ...seat, headStart: headStarts[at] ?? 0 })) };
    const key = rulesKey(setup) + headStarts.join();
    const { signal, noCache, patient = seats.length <= 2 } = options;
    const run = (id: string, long: boolean): Promise<Result<Solution>> | Result<Solution> =>
      signal?.aborted
        ? CANCELLED
        : join(id, jobs.get(id) ?? start(id, key, setup, { ...options, patient: long }), { ...options, patient });
    if (noCache || signal?.aborted) return run(`afresh ${patient} ${key}`, patient);
    // Those who will not wait share the first try, and are not held up by the second.
    const quick = known.get(key) ?? (await run(key, false));
    return patient && !quick.ok && quick.error.code === LONG_SOLVE ? run(`long ${key}`, true) : quick;
  }

  /** The key under which the solution of this set-up is, or will next be looked for. */
  function keyFor(setup: SolverSetup): string {
    const key = rulesKey(setup);
    const level = known.get(key);
    const odd = level?.ok && oddHeadStarts(level.value, setup);
    return odd ? key + odd.join() : key;
  }

  return {
    peek(setup) {
      const result = known.get(keyFor(setup));
      return result?.ok ? result.value : null;
    },

    status(setup) {
      const key = keyFor(setup);
      const [result, long] = [known.get(key), jobs.get(`long ${key}`)];
      const job = long ?? jobs.get(key);
      if (result?.ok) return { state: 'solved' };
      if (job) return { state: 'solving', share: job.share, long: job === long };
      if (!result) return { state: 'unsolved' };
      return { state: result.error.code === LONG_SOLVE ? 'long' : 'out-of-reach', reason: result.error.message };
    },

    async solve(setup, options = {}) {
      const level = await solveFrom(setup, [], options);
      const odd = level.ok && oddHeadStarts(level.value, setup);
      return odd ? solveFrom(setup, odd, options) : level;
    },
  };
}

/** Null if the solution of the level match covers these head starts. If not, what is left of them over whole steps. */
function oddHeadStarts(level: Solution, { seats, from }: SolverSetup): number[] | null {
  const headStarts = seats.map(({ headStart = 0 }) => headStart);
  const odd = headStarts.map((points) => oddPoints(points, level.game.step));
  return !odd.some(Boolean) || covers(level, from ?? startWith(level, headStarts)) ? null : odd;
}
