import { Batch } from './Batch';
import type { Job } from './job';
import { Progress } from './Progress';
import { Diagonal } from './schedule';
import { slotCount } from './scoreTable';
import { FIRST_SHARES, Sweeps } from './Sweeps';

/** Solves the table, with whichever threads `help`. Only rounding depends on who takes which batch. */
export function lead(job: Job, onProgress?: (share: number) => void): void {
  const sweeps = job.needsSweeps ? new Sweeps(job) : null;
  try {
    work(job, {
      onShare: (share) => onProgress?.(sweeps?.shareDone(share) ?? share),
      afterSweep: () => sweeps?.finish() ?? true,
    });
  } finally {
    new Progress(job).end();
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

/** Takes up batches in order, from the highest sum of rungs down. */
function work(job: Job, leader?: Leader): void {
  const { table, movement, needsSweeps } = job;
  const [diagonal, batch, progress] = [new Diagonal(job), new Batch(job), new Progress(job)];
  const [seats, highest] = [table.rungs.length, table.rungs.reduce((sum, ladder) => sum + ladder.length - 1, 0)];
  let [ticket, batchesBefore, solvedFrom] = [progress.take(), 0, Infinity];
  for (let sweep = 0; ; sweep++) {
    const lowest = Math.floor(highest * (1 - ((needsSweeps && FIRST_SHARES[sweep]) || 1)));
    for (let sum = highest, slotsDone = 0; sum >= lowest; sum--) {
      diagonal.moveTo(sum);
      const { rungs, batches } = diagonal;
      const end = batchesBefore + batches.length - 1;
      for (; ticket < end; ticket = progress.take()) {
        const [first, after] = [batches[end - ticket - 1]!, batches[end - ticket]!];
        const [low, high] = [rungs[first * seats]!, rungs[(after - 1) * seats]!];
        if (!progress.awaitBatch(batchesBefore + sweep, sum, low, high)) return;
        const miss = batch.solve(rungs, first, after, sum, solvedFrom);
        if (miss > movement[1]!) movement[1] = miss;
        progress.finishBatch(sum, low, high);
      }
      batchesBefore = end;
      // The lower sums have the longer turns.
      leader?.onShare(Math.min(1, (slotsDone += rungs.length) / slotCount(table)) ** 1.25);
    }
    solvedFrom = lowest;
    if (!progress.awaitCount(batchesBefore + sweep) || leader?.afterSweep()) return;
    if (leader) progress.count();
  }
}
