import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { Refusal, type Problem } from '../../../shared/model/result';
import { giveWayIfAsked } from '../../workers/givingWay';
import { cancelled, throttled } from '../../workers/jobs';
import { gameOf, type Game, type SolverSetup } from './game';
import type { Solution } from './solution';
import { solveGame } from './solve';
import type { Job } from './tuned/job';
import { help } from './tuned/work';

/** One worker is given the set-up, and leads. The others are given its job, and help. */
export type Orders = LeadersOrders | { job: Job };

interface LeadersOrders {
  setup: SolverSetup;
  mostSeconds: number;
  /** With more work than this, it asks for help. */
  workForOne: number;
}

export type Report =
  /** It then waits for any message, since the cache may have this game. */
  | { type: 'crawled'; game: Game }
  | { type: 'too-long'; seconds: number }
  | { type: 'job'; job: Job }
  | { type: 'progress'; share: number }
  | { type: 'solved'; solved: Omit<Solution, 'game'> }
  | { type: 'refused'; problem: Problem };

function send(report: Report): void {
  parentPort?.postMessage(report);
}

async function solve({ setup, mostSeconds, workForOne }: LeadersOrders): Promise<void> {
  const started = performance.now();
  const game = gameOf(setup);
  const crawling = (performance.now() - started) / 1000;
  send({ type: 'crawled', game });
  await once(parentPort!, 'message');
  const { game: _game, ...solved } = solveGame(game, {
    onSize(seconds) {
      if (seconds <= mostSeconds) return;
      send({ type: 'too-long', seconds });
      throw cancelled();
    },
    onJob: (job) => send({ type: 'job', job }),
    workForOne,
    onProgress: throttled((share) => send({ type: 'progress', share })),
  });
  send({ type: 'solved', solved: { ...solved, seconds: crawling + solved.seconds } });
}

giveWayIfAsked();
const orders = workerData as Orders;
if ('job' in orders) {
  help(orders.job);
} else {
  void solve(orders).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    send({ type: 'refused', problem: { code: error.code, message: error.message } });
  });
}
