import { hasSettled, mostSweeps, shareSettled } from '../sweeps';
import { Batch } from './batch';
import type { Job } from './job';
import { scheduleOf } from './schedule';
import { pairSettler } from './settlePairs';
import { pairSweeper } from './sweepPairs';

// The counters: how many steps have been taken up and how many are done, over all sweeps, and how it all ended.
const [TAKEN, DONE, OUTCOME] = [0, 1, 2];
const [RUNNING, SOLVED, UNSETTLED] = [0, 1, 2];

/** A step is shorter than the time that a sleeping thread takes to wake. */
const SPINS = 20_000;

/**
 * Takes up steps in order until the job ends, and says whether it was solved. Each sweep ends with one more step, which
 * decides whether another is needed. The result does not depend on which thread takes which step.
 */
export function workOn(job: Job, onProgress?: (share: number) => void): boolean {
  const { model, counters, changes } = job;
  const steps = scheduleOf(model.game);
  const batch = new Batch(job);
  const sweep = model.game.penalty && pairSweeper(job, batch);
  const settle = pairSettler(job, batch);
  for (;;) {
    const ticket = Atomics.add(counters, TAKEN, 1);
    const index = ticket % (steps.length + 1);
    const step = steps[index];
    waitUntilDone(counters, ticket - index + (step?.after ?? index));
    const outcome = Atomics.load(counters, OUTCOME);
    if (outcome !== RUNNING) return outcome === SOLVED;

    if (step) {
      batch.moveTo(step.sum, step.first, step.last);
      if (sweep) changes[index] = sweep(ticket === index);
      else settle();
      onProgress?.(sweep ? shareOfSweeps(job, Math.floor(ticket / (steps.length + 1)), step.share) : step.share);
    } else {
      Atomics.store(counters, OUTCOME, sweep ? judgeSweep(job, (ticket + 1) / (steps.length + 1)) : SOLVED);
    }
    Atomics.add(counters, DONE, 1);
    Atomics.notify(counters, DONE);
  }
}

function waitUntilDone(counters: Int32Array, steps: number): void {
  for (let spins = 0; ; spins++) {
    const done = Atomics.load(counters, DONE);
    if (done >= steps || Atomics.load(counters, OUTCOME) !== RUNNING) return;
    if (spins > SPINS) Atomics.wait(counters, DONE, done);
  }
}

function judgeSweep({ model, changes }: Job, sweeps: number): number {
  const before = changes.at(-1)!;
  const change = changes.subarray(0, -1).reduce((most, next) => Math.max(most, next), 0);
  changes[changes.length - 1] = change;
  if (hasSettled(change, before)) return SOLVED;
  return sweeps < mostSweeps(model) ? RUNNING : UNSETTLED;
}

/** It supposes that this sweep settles as much as those before did on average. */
function shareOfSweeps({ changes }: Job, sweepsDone: number, shareOfSweep: number): number {
  const settled = shareSettled(changes.at(-1)!);
  const bySweep = sweepsDone > 0 ? settled / sweepsDone : 0;
  return Math.min(0.99, settled + bySweep * shareOfSweep);
}
