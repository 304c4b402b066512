import type { Worker } from 'node:worker_threads';
import { Refusal } from '../../shared/model/result';
import type { TaskReply, TaskRequest, Tasks } from './serveTasks';

export interface TaskOptions<Progress> {
  /** Aborting stops the task at once, which then fails with a `Refusal` whose code is `cancelled`. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

type ProgressOf<Task> = Task extends (input: never, report: (progress: infer Progress) => void) => unknown
  ? Progress
  : never;

const IDLE_MS = 60_000;

/**
 * Runs a worker's tasks, one at a time and in the order asked. The worker starts when first needed, ends when it has
 * been idle a while, and is replaced after a crash or a cancelled task.
 */
export class TaskThread<Served extends Tasks> {
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly spawn: () => Worker;

  constructor(spawn: () => Worker) {
    this.spawn = spawn;
  }

  run<Name extends keyof Served & string>(
    name: Name,
    input: Parameters<Served[Name]>[0],
    options: TaskOptions<ProgressOf<Served[Name]>> = {},
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    const done = this.queue.then(() => this.perform({ name, input }, options as TaskOptions<unknown>));
    this.queue = done.catch(() => {});
    return done as Promise<Awaited<ReturnType<Served[Name]>>>;
  }

  /** Ends the worker, and with it any task that is running. */
  async stop(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private async perform(request: TaskRequest, { signal, onProgress }: TaskOptions<unknown>): Promise<unknown> {
    const cancelled = (): Refusal => new Refusal('cancelled', 'It was cancelled.');
    if (signal?.aborted) throw cancelled();
    clearTimeout(this.idle);
    const worker = (this.worker ??= this.start());
    const { promise, resolve, reject } = Promise.withResolvers<unknown>();
    const onExit = (): void =>
      reject(signal?.aborted ? cancelled() : new Error(`The worker of ${request.name} ended.`));
    const onAbort = (): void => void this.stop();
    const onMessage = (reply: TaskReply): void => {
      if ('progress' in reply) onProgress?.(reply.progress);
      else if ('value' in reply) resolve(reply.value);
      else reject('refusal' in reply ? new Refusal(reply.refusal.code, reply.refusal.message) : reply.error);
    };
    worker.on('message', onMessage).on('error', reject).on('exit', onExit).ref();
    signal?.addEventListener('abort', onAbort);
    try {
      worker.postMessage(request);
      return await promise;
    } finally {
      // An idle worker must not keep the command line from ending.
      worker.off('message', onMessage).off('error', reject).off('exit', onExit).unref();
      signal?.removeEventListener('abort', onAbort);
      this.idle = setTimeout(() => void this.stop(), IDLE_MS).unref();
    }
  }

  private start(): Worker {
    const worker = this.spawn();
    const forget = (): void => void (this.worker === worker && (this.worker = undefined));
    return worker.on('error', forget).on('exit', forget);
  }
}
