import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { Result } from '../../../shared/result';
import type { SolverSetup } from './game';
import { workOf } from './limits';
import type { Solution } from './model';
import type { Orders, Report } from './solve.worker';
import createWorker from './solve.worker?nodeWorker';
import type { Job } from './tuned/job';

/** One sum of scores has few batches to share out, and each thread costs memory. */
const MOST_THREADS = 4;
/** With less work than this for each thread, a solve is over before a new one is up to speed. */
const WORK_PER_THREAD = 5e8;

export interface WorkerOptions {
  /** Aborting it ends the workers, and rejects with its reason. */
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
  /** By default, as many as the work and the machine are worth. */
  threads?: number;
}

/** The tuned solver, off the calling thread. */
export async function solveInWorkers(setup: SolverSetup, options: WorkerOptions = {}): Promise<Result<Solution>> {
  const { signal, onProgress, threads } = options;
  signal?.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Result<Solution>>();
  const workers: Promise<Worker>[] = [];
  const abort = (): void => reject(signal?.reason);
  let furthest = 0;

  function start(orders: Orders): Worker {
    const worker = createWorker({ workerData: orders }).on('error', reject);
    // A helper that is done exits with 0. Any other that stops may leave a step undone, and the rest waiting for it.
    worker.on('exit', (code) => {
      if (code !== 0 || 'setup' in orders) reject(new Error('The solver stopped unexpectedly.'));
    });
    // Electron prints an error for a worker that is ended while it starts.
    workers.push(new Promise((started) => worker.once('online', () => started(worker))));
    return worker;
  }

  function listen(report: Report): void {
    if (report.type === 'done') resolve(report.result);
    else if (report.type === 'progress') onProgress?.((furthest = Math.max(furthest, report.share)));
    else while (workers.length < (threads ?? threadsFor(report.job))) start({ job: report.job });
  }

  const leader = start({ setup }).on('message', listen);
  signal?.addEventListener('abort', abort);
  try {
    return await promise;
  } finally {
    signal?.removeEventListener('abort', abort);
    leader.off('message', listen);
    for (const worker of workers) void worker.then((started) => started.terminate());
  }
}

function threadsFor({ model }: Job): number {
  return Math.min(MOST_THREADS, availableParallelism(), Math.floor(workOf(model) / WORK_PER_THREAD));
}
