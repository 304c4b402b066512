import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { Result } from '../../../shared/model/result';
import type { SolverSetup } from './game';
import type { Solution } from './model';
import type { Orders, Report } from './solve.worker';
import createWorker from './solve.worker?nodeWorker';
import type { Job } from './tuned/job';

/** One sum of scores has few batches to share out, and each thread costs memory. */
const MOST_THREADS = 4;
/** A solve that is over sooner would only be held up by threads that are still warming up. */
const ALONE_MS = 750;

export interface WorkerOptions {
  /** Aborting it ends the workers, and rejects with its reason. */
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
  /** Starts this many at once. By default a solve that lasts is given one for each core. */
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
  let helpLater: NodeJS.Timeout | undefined;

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

  function help(job: Job): void {
    while (workers.length < (threads ?? Math.min(MOST_THREADS, availableParallelism()))) start({ job });
  }

  function listen(report: Report): void {
    if (report.type === 'done') resolve(report.result);
    else if (report.type === 'progress') onProgress?.((furthest = Math.max(furthest, report.share)));
    else helpLater = setTimeout(help, threads ? 0 : ALONE_MS, report.job);
  }

  const leader = start({ setup }).on('message', listen);
  signal?.addEventListener('abort', abort);
  try {
    return await promise;
  } finally {
    signal?.removeEventListener('abort', abort);
    clearTimeout(helpLater);
    leader.off('message', listen);
    for (const worker of workers) void worker.then((started) => started.terminate());
  }
}
