import type { JobKind } from '../../../shared/model/history';
import { Refusal } from '../../../shared/model/result';
import { TaskThread } from '../../workers/TaskThread';
import type { HistoryWorker } from './history.worker';
import startWorker from './history.worker?nodeWorker';
import type { HistoryTaskList } from './tasks';

export interface Order {
  folder: string;
  job: JobKind;
  input: unknown;
}

type InputOf<Job extends JobKind> = Parameters<HistoryTaskList[Job]>[1];
type OutputOf<Job extends JobKind> = Awaited<ReturnType<HistoryTaskList[Job]>>;

/** These only answer a question, so a new one takes the place of the last. */
const QUESTIONS: readonly JobKind[] = ['overview', 'fairness', 'reviews', 'records', 'studies'];

/** A worker makes much short-lived garbage. A small nursery keeps it from holding on to that. */
const YOUNG_GENERATION_MB = 8;

interface Running {
  job: JobKind;
  asked: AbortController;
  ended: Promise<unknown>;
}

/** Runs long work on the history, each piece in a worker that ends with it. */
export class HistoryJobs {
  readonly #running = new Set<Running>();
  readonly #folder: string;
  readonly #onProgress: (job: JobKind, done: number) => void;

  constructor(folder: string, onProgress: (job: JobKind, done: number) => void) {
    this.#folder = folder;
    this.#onProgress = onProgress;
  }

  isRunning(job: JobKind): boolean {
    return [...this.#running].some((running) => running.job === job);
  }

  run<Job extends JobKind>(job: Job, input: InputOf<Job>): Promise<OutputOf<Job>> {
    return this.runThen(job, input, (output) => output);
  }

  /** The same, where `then` goes on from the worker's answer as part of the job. */
  async runThen<Job extends JobKind, Value>(
    job: Job,
    input: InputOf<Job>,
    then: (output: OutputOf<Job>, signal: AbortSignal) => Value | Promise<Value>,
  ): Promise<Value> {
    if (this.isRunning('restore')) throw new Refusal('busy', 'A backup is being restored. Wait for that to end.');
    if (QUESTIONS.includes(job)) void this.stop(job);
    else if (this.isRunning(job)) throw new Refusal('busy', 'That is already under way. Wait for it to end.');
    const asked = new AbortController();
    const worked = this.#work({ folder: this.#folder, job, input }, asked.signal);
    const running = { job, asked, ended: worked.then((output) => then(output as OutputOf<Job>, asked.signal)) };
    this.#running.add(running);
    try {
      return await running.ended;
    } finally {
      this.#running.delete(running);
    }
  }

  /** Stops one kind of work, or all of it, and waits until it has let go of the database. */
  async stop(job?: JobKind): Promise<void> {
    const chosen = [...this.#running].filter((running) => running.job === (job ?? running.job));
    for (const { asked } of chosen) asked.abort();
    await Promise.allSettled(chosen.map(({ ended }) => ended));
  }

  async #work(order: Order, signal: AbortSignal): Promise<unknown> {
    const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB };
    // Ending the worker from outside could leave a half-written file.
    const thread = new TaskThread<HistoryWorker>(() => startWorker({ resourceLimits }), { gently: true });
    try {
      return await thread.run('work', order, { signal, onProgress: (done) => this.#onProgress(order.job, done) });
    } finally {
      await thread.stop();
    }
  }
}
