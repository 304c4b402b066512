import { Accelerator } from '../Accelerator';
import { unsettled } from '../limits';
import { Batch } from './Batch';
import type { Job } from './job';
import { Diagonal } from './schedule';
import { slotCount } from './scoreTable';

// The counters, over all sweeps: how many batches have been taken up and how many are done, and whether it has ended.
const [TAKEN, DONE, ENDED] = [0, 1, 2];

/** A batch is shorter than the time that a sleeping thread takes to wake. */
const SPINS = 20_000;
const SETTLED = 5e-8;
const MOST_SWEEPS = 300;
/** How many numbers the accelerator may keep for each sweep that it remembers, times those sweeps. */
const MOST_REMEMBERED = 40e6;
const DEPTH = 6;

/** Solves the table, with whichever threads `help`. The result does not depend on which thread takes which batch. */
export function lead(job: Job, onProgress?: (share: number) => void): void {
  const { counters, movement, table, needsSweeps } = job;
  const { chances } = table;
  const depth = Math.max(1, Math.min(DEPTH, Math.floor(MOST_REMEMBERED / chances.length)));
  let accelerator: Accelerator | undefined;
  let [sweeps, settled] = [0, 0];
  movement[0] = 0.01;
  try {
    work(job, {
      // It supposes that this sweep settles as many digits as those before did on average.
      onShare: (share) =>
        onProgress?.(needsSweeps ? Math.min(0.99, settled + (sweeps ? settled / sweeps : 0.1) * share) : share),
      afterSweep() {
        if (!needsSweeps) return true;
        if (++sweeps > MOST_SWEEPS) throw unsettled();
        if (accelerator) movement[0] = accelerator.improve(chances);
        accelerator ??= new Accelerator(chances, depth);
        settled = Math.max(settled, Math.log(movement[0]!) / Math.log(SETTLED) / (sweeps > 1 ? 1 : 2.5));
        return sweeps > 2 && movement[0]! < SETTLED;
      },
    });
  } finally {
    Atomics.store(counters, ENDED, 1);
    Atomics.add(counters, DONE, 1);
    Atomics.notify(counters, DONE);
  }
}

export function help(job: Job): void {
  work(job);
}

interface Leader {
  onShare(share: number): void;
  /** Says whether the job is done. */
  afterSweep(): boolean;
}

/** Takes up batches in order, from the highest sum of rungs down. What ends a sweep counts as one more done. */
function work(job: Job, leader?: Leader): void {
  const { counters, table, movement } = job;
  const [diagonal, batch] = [new Diagonal(job), new Batch(job)];
  const highest = table.rungs.reduce((sum, ladder) => sum + ladder.length - 1, 0);
  let [ticket, batchesBefore] = [Atomics.add(counters, TAKEN, 1), 0];
  for (let sweep = 0; ; sweep++) {
    for (let sum = highest, slotsDone = 0; sum >= 0; sum--) {
      diagonal.moveTo(sum);
      const { rungs, batches } = diagonal;
      const end = batchesBefore + batches.length - 1;
      for (; ticket < end; ticket = Atomics.add(counters, TAKEN, 1)) {
        if (!waitUntilDone(counters, batchesBefore + sweep)) return;
        const at = ticket - batchesBefore;
        const miss = batch.solve(rungs, batches[at]!, batches[at + 1]!, sweep === 0);
        if (miss > movement[1]!) movement[1] = miss;
        Atomics.add(counters, DONE, 1);
        Atomics.notify(counters, DONE);
      }
      batchesBefore = end;
      // The lower sums have the longer turns.
      leader?.onShare(Math.min(1, (slotsDone += rungs.length) / slotCount(table)) ** 1.25);
    }
    if (!waitUntilDone(counters, batchesBefore + sweep) || leader?.afterSweep()) return;
    if (!leader) continue;
    Atomics.add(counters, DONE, 1);
    Atomics.notify(counters, DONE);
  }
}

/** False if the job ends first. */
function waitUntilDone(counters: Int32Array, count: number): boolean {
  for (let spins = 0; ; spins++) {
    const done = Atomics.load(counters, DONE);
    if (Atomics.load(counters, ENDED)) return false;
    if (done >= count) return true;
    if (spins > SPINS) Atomics.wait(counters, DONE, done);
  }
}
