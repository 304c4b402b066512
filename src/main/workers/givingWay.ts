import { getPriority, setPriority } from 'node:os';
import { workerData, type WorkerOptions } from 'node:worker_threads';

/** For a worker whose answers can wait, so that it takes only the time that the window leaves. */
export const GIVING_WAY: WorkerOptions = { workerData: { givesWay: true } };

/** It then gets about a quarter of a core that it has to share. */
const NICENESS = 5;

/** Only on Linux does this lower one thread, and not the whole app. */
export function giveWayIfAsked(): void {
  if (!(workerData as { givesWay?: boolean } | null)?.givesWay || process.platform !== 'linux') return;
  setPriority(Math.max(NICENESS, getPriority()));
}
