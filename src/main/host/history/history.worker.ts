import { Refusal } from '../../../shared/model/result';
import { openHistory } from '../../store/history/history';
import { serveTasks } from '../../workers/serveTasks';
import type { Order } from './jobs';
import { tasks } from './tasks';

const PROGRESS_EVERY_MS = 100;

async function work({ folder, job, input, stop }: Order, send: (done: number) => void): Promise<unknown> {
  let reportedAt = performance.now();

  function report(done: number): void {
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    send(done);
  }

  function progress(done: number): void {
    if (Atomics.load(stop, 0)) throw new Refusal('cancelled', 'It was cancelled.');
    report(done);
  }

  const history = openHistory(folder);
  try {
    return await tasks[job]({ history, progress, report }, input as never);
  } finally {
    history.close();
  }
}

export type HistoryWorker = { work: typeof work };

serveTasks({ work });
