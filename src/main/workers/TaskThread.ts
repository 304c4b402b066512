import type { Worker } from 'node:worker_threads';
import { Refusal } from '../../shared/model/result';
import type { TaskReply, TaskRequest, Tasks } from './serveTasks';
import { cancelled, type JobOptions } from './jobs';

type ProgressOf<Task> = Task extends (
  input: never,
  report: (progress: infer Progress) => void,
  stopIfAsked: never,
) => unknown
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
  private readonly gently: boolean;

  /** A thread that stops `gently` asks a cancelled task to stop, and waits. Any other is ended at once. */
  constructor(spawn: () => Worker, { gently = false } = {}) {
    this.gently = gently;
    this.spawn = spawn;
  }

  run<Name extends keyof Served & string>(
    name: Name,
    input: Parameters<Served[Name]>[0],
    options: JobOptions<ProgressOf<Served[Name]>> = {},
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    const done = this.queue.then(() => this.perform({ name, input }, options as JobOptions<unknown>));
    this.queue = done.catch(() => {});
    return done as Promise<Awaited<ReturnType<Served[Name]>>>;
  }

  /** Ends the worker, and with it any task that is running. */
  async stop(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private async perform(request: TaskRequest, { signal, onProgress }: JobOptions<unknown>): Promise<unknown> {
    if (signal?.aborted && !this.gently) throw cancelled();
    clearTimeout(this.idle);
    const worker = (this.worker ??= this.start());
    const { promise, resolve, reject } = Promise.withResolvers<unknown>();
    const onExit = (): void =>
      reject(signal?.aborted ? cancelled() : new Error(`The worker of ${request.name} ended.`));
    const stop = this.gently ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
    const onAbort = (): void => void (stop ? Atomics.store(stop, 0, 1) : this.stop());
    const onMessage = (reply: TaskReply): void => {
      // A cancelled task fails even if its answer was already on the way.
      if (signal?.aborted && !stop) return;
      if ('progress' in reply) onProgress?.(reply.progress);
      else if ('value' in reply) resolve(reply.value);
      else reject('refusal' in reply ? new Refusal(reply.refusal.code, reply.refusal.message) : reply.error);
    };
    worker.on('message', onMessage).on('error', reject).on('exit', onExit).ref();
    if (signal?.aborted) onAbort();
    signal?.addEventListener('abort', onAbort);
    try {
      worker.postMessage({ ...request, stop });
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
