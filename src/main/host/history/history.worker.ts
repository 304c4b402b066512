import { openHistory } from '../../store/history/history';
import { serveTasks } from '../../workers/serveTasks';
import type { Order } from './jobs';
import { tasks } from './tasks';
import { throttled } from '../../workers/jobs';

async function work(
  { folder, job, input }: Order,
  send: (done: number) => void,
  stopIfAsked: () => void,
): Promise<unknown> {
  const report = throttled(send);

  function progress(done: number): void {
    stopIfAsked();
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
