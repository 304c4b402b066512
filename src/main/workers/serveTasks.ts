import { parentPort } from 'node:worker_threads';
import { Refusal, type Problem } from '../../shared/model/result';
import { giveWayIfAsked } from './givingWay';
import { cancelled } from './jobs';

/**
 * What a worker can do, by name. A task may report its progress as often as it likes. On a thread that stops gently,
 * it calls `stopIfAsked` wherever it can stop, which throws once it has been cancelled.
 */
export type Tasks = Record<
  string,
  (input: never, report: (progress: unknown) => void, stopIfAsked: () => void) => unknown
>;

export interface TaskRequest {
  name: string;
  input: unknown;
  /** Shared memory, as a busy worker reads no messages. */
  stop?: Int32Array;
}

export type TaskReply = { progress: unknown } | { value: unknown } | { refusal: Problem } | { error: unknown };

/** The worker's side of a `TaskThread`. */
export function serveTasks(tasks: Tasks): void {
  giveWayIfAsked();
  const reply = (message: TaskReply): void => parentPort?.postMessage(message);
  parentPort?.on('message', async ({ name, input, stop }: TaskRequest) => {
    const stopIfAsked = (): void => {
      if (stop && Atomics.load(stop, 0)) throw cancelled();
    };
    try {
      reply({ value: await tasks[name]?.(input as never, (progress) => reply({ progress }), stopIfAsked) });
    } catch (error) {
      // Cloning an error drops its class and its code.
      reply(error instanceof Refusal ? { refusal: { code: error.code, message: error.message } } : { error });
    }
  });
}
