import { parentPort, workerData } from 'node:worker_threads';
import type { Result } from '../../../shared/model/result';
import { gameOf, type SolverSetup } from './game';
import type { Solution } from './model';
import type { Job } from './tuned/job';
import { solveTuned } from './tuned/solve';
import { workOn } from './tuned/work';

/** One worker is given the set-up, and leads. The others are given its job, and help. */
export type Orders = { setup: SolverSetup } | { job: Job };

export type Report =
  { type: 'job'; job: Job } | { type: 'progress'; share: number } | { type: 'done'; result: Result<Solution> };

const REPORT_EVERY_MS = 50;

const orders = workerData as Orders;
let reportedAt = -Infinity;

function send(report: Report): void {
  parentPort?.postMessage(report);
}

function onProgress(share: number): void {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  send({ type: 'progress', share });
}

if ('job' in orders) {
  workOn(orders.job);
} else {
  const result = solveTuned(gameOf(orders.setup), { onJob: (job) => send({ type: 'job', job }), onProgress });
  send({ type: 'done', result });
}
