import { parentPort } from 'node:worker_threads';
import { Refusal, type Problem } from '../../shared/model/result';

/** What a worker can do, by name. A task may report its progress as often as it likes. */
export type Tasks = Record<string, (input: never, report: (progress: unknown) => void) => unknown>;

export interface TaskRequest {
  name: string;
  input: unknown;
}

export type TaskReply = { progress: unknown } | { value: unknown } | { refusal: Problem } | { error: unknown };

/** The worker's side of a `TaskThread`. */
export function serveTasks(tasks: Tasks): void {
  const reply = (message: TaskReply): void => parentPort?.postMessage(message);
  parentPort?.on('message', async ({ name, input }: TaskRequest) => {
    try {
      reply({ value: await tasks[name]?.(input as never, (progress) => reply({ progress })) });
    } catch (error) {
      // Cloning an error drops its class and its code.
      reply(error instanceof Refusal ? { refusal: { code: error.code, message: error.message } } : { error });
    }
  });
}
