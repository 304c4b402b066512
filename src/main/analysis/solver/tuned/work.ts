import { Accelerator } from '../Accelerator';
import { LANES } from '../kernel/layout';
import { unsettled } from '../limits';
import { Batch } from './Batch';
import type { Job } from './job';
import { Diagonal } from './schedule';
import { slotCount } from './scoreTable';

// The counters, over all sweeps: how many batches have been taken up and how many are done, whether it has ended, and
// whether the sweeps are past those that can do with rough numbers.
const [TAKEN, DONE, ENDED, IS_FINE] = [0, 1, 2, 3];

/** A batch is shorter than the time that a sleeping thread takes to wake. */
const SPINS = 20_000;
const SETTLED = 5e-8;
/** Rough numbers serve until the change still to come is this small. */
const ROUGHLY_SETTLED = 1e-5;
const MOST_ROUGH_SWEEPS = 40;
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
  try {
    work(job, {
      // It supposes that this sweep settles as many digits as those before did on average.
      onShare: (share) =>
        onProgress?.(needsSweeps ? Math.min(0.99, settled + (sweeps ? settled / sweeps : 0.15) * share) : share),
      afterSweep() {
        if (!needsSweeps) return true;
        if (++sweeps > MOST_SWEEPS) throw unsettled();
        const before = movement[0]!;
        if (accelerator) movement[0] = accelerator.improve(chances);
        else job.before.set(chances);
        accelerator ??= new Accelerator(job.before, depth);
        const move = movement[0]!;
        const toCome = sweeps > 2 && move < before / 2 ? (move * move) / (before - move) : move;
        settled = Math.max(settled, Math.log(move) / Math.log(SETTLED) / (sweeps > 1 ? 1 : 2.5));
        if (counters[IS_FINE]) return sweeps > 2 && move < SETTLED;
        if (toCome < ROUGHLY_SETTLED || sweeps >= MOST_ROUGH_SWEEPS) counters[IS_FINE] = 1;
        return false;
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
  const diagonal = new Diagonal(job);
  const solvers = { fine: new Batch(job, 'fine'), rough: new Batch(job, 'rough') };
  const highest = table.rungs.reduce((sum, ladder) => sum + ladder.length - 1, 0);
  let [ticket, batchesBefore] = [Atomics.add(counters, TAKEN, 1), 0];
  for (let sweep = 0; ; sweep++) {
    for (let sum = highest, slotsDone = 0; sum >= 0; sum--) {
      diagonal.moveTo(sum);
      const { rungs, batches } = diagonal;
      const end = batchesBefore + batches.length - 1;
      for (; ticket < end; ticket = Atomics.add(counters, TAKEN, 1)) {
        if (!waitUntilDone(counters, batchesBefore + sweep)) return;
        const precision = job.needsSweeps && !counters[IS_FINE] ? 'rough' : 'fine';
        const last = batches[ticket - batchesBefore + 1]!;
        for (let first = batches[ticket - batchesBefore]!; first < last; first += LANES[precision]) {
          const miss = solvers[precision].solve(rungs, first, Math.min(last, first + LANES[precision]), sweep === 0);
          if (miss > movement[1]! && precision === 'fine') movement[1] = miss;
        }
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
