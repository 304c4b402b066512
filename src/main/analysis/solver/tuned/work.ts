import { Batch } from './Batch';
import { Diagonals } from './Diagonals';
import type { Job } from './job';
import type { BatchVisitor } from './route';
import { highestSum, slotCount } from './scoreTable';
import { Strips } from './Strips';
import { FIRST_SHARES, Sweeps } from './Sweeps';
import { COUNTER, Teamwork } from './Teamwork';

/** Solves the table, with whichever threads `help`. Only rounding depends on who takes which batch. */
export function lead(job: Job, onProgress?: (share: number) => void): void {
  const sweeps = job.needsSweeps ? new Sweeps(job) : null;
  try {
    work(job, {
      onSlots(slots) {
        // The lower sums have the longer turns.
        const share = Math.min(1, slots / slotCount(job.table)) ** 1.25;
        onProgress?.(sweeps?.shareDone(share) ?? share);
      },
      afterSweep: () => sweeps?.finish() ?? true,
    });
  } finally {
    new Teamwork(job).end();
  }
}

export function help(job: Job): void {
  work(job);
}

interface Leader {
  onSlots: (slots: number) => void;
  /** Says whether the job is done. */
  afterSweep(): boolean;
}

function work(job: Job, leader?: Leader): void {
  const { table, movement, needsSweeps } = job;
  const batch = new Batch(job);
  const front = { sum: 0, solvedAbove: 0, solvedFrom: highestSum(table) + 1 };
  const solve: BatchVisitor = (choices, first, end, sum, top) => {
    front.sum = sum;
    front.solvedAbove = top;
    const miss = batch.solve(choices, first, end, front);
    if (miss > movement[1]!) movement[1] = miss;
  };
  const route = job.bandHeight > 1 ? new Strips(job, solve) : new Diagonals(job, solve);
  const team = new Teamwork(job);
  for (let sweep = 0; team.awaitCount(COUNTER.sweep, sweep); sweep++) {
    const lowest = Math.floor(highestSum(table) * (1 - ((needsSweeps && FIRST_SHARES[sweep]) || 1)));
    if (!route.sweep(sweep, lowest, leader?.onSlots) || leader?.afterSweep()) return;
    front.solvedFrom = lowest;
    if (leader) team.count(COUNTER.sweep);
  }
}
