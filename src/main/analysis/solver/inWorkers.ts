import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { ok, type Result } from '../../../shared/model/result';
import type { Game, SolverSetup } from './game';
import { longSolve } from './limits';
import type { Solution } from './solution';
import type { Orders, Report } from './solve.worker';
import createWorker from './solve.worker?nodeWorker';
import type { Job } from './tuned/job';

/** One sum of scores has few batches to share out, and each thread costs memory. */
const MOST_THREADS = 4;
/** A solve with less work would only be held up by threads that are still warming up. */
const WORK_FOR_ONE = 5e10;

export interface WorkerOptions {
  /** Aborting it ends the workers, and rejects with its reason. */
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
  /** Starts this many at once. By default a solve that lasts is given one for each core. */
  threads?: number;
  /** Gives way to the play that goes on beside it. A solve for more than two is long, so it leaves a core free too. */
  inBackground?: boolean;
  /** A solve that looks longer is refused with the code `long-solve`. */
  mostSeconds?: number;
  /** Asked once the turns are crawled. The solve goes on only if it has no solution. */
  cached?: (game: Game) => Promise<Solution | null>;
}

/** The tuned solver, off the calling thread. */
export async function solveInWorkers(setup: SolverSetup, options: WorkerOptions = {}): Promise<Result<Solution>> {
  const { signal, onProgress, threads, inBackground = false, mostSeconds = Infinity, cached } = options;
  signal?.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Result<Solution>>();
  const workers: Promise<Worker>[] = [];
  const abort = (): void => reject(signal?.reason);
  const cores = availableParallelism() - Number(inBackground && setup.seats.length > 2);
  const wanted = threads ?? Math.min(MOST_THREADS, cores);
  let furthest = 0;
  let game: Game;

  function start(orders: Orders): Worker {
    const worker = createWorker({ workerData: { ...orders, givesWay: inBackground } }).on('error', reject);
    // A helper that is done exits with 0. Any other that stops may leave a step undone, and the rest waiting for it.
    worker.on('exit', (code) => {
      if (code !== 0 || 'setup' in orders) reject(new Error('The solver stopped unexpectedly.'));
    });
    // Electron prints an error for a worker that is ended while it starts.
    workers.push(new Promise((started) => worker.once('online', () => started(worker))));
    return worker;
  }

  function help(job: Job): void {
    while (workers.length < wanted) start({ job });
  }

  async function solveUnlessCached(): Promise<void> {
    const solution = await cached?.(game);
    if (solution) resolve(ok(solution));
    else leader.postMessage('solve');
  }

  function listen(report: Report): void {
    switch (report.type) {
      case 'crawled':
        game = report.game;
        return void solveUnlessCached().catch(reject);
      case 'too-long':
        return resolve({ ok: false, error: longSolve(report.seconds) });
      case 'job':
        return help(report.job);
      case 'progress':
        return onProgress?.((furthest = Math.max(furthest, report.share)));
      case 'solved':
        return resolve(ok({ ...report.solved, game }));
      case 'refused':
        return resolve({ ok: false, error: report.problem });
    }
  }

  const workForOne = wanted <= 1 ? Infinity : threads ? 0 : WORK_FOR_ONE;
  const leader = start({ setup, mostSeconds, workForOne }).on('message', listen);
  signal?.addEventListener('abort', abort);
  try {
    return await promise;
  } finally {
    signal?.removeEventListener('abort', abort);
    leader.off('message', listen);
    for (const worker of workers) void worker.then((started) => started.terminate());
  }
}
