import type { Band, BatchVisitor } from './band';
import { Batch } from './Batch';
import { Diagonal } from './Diagonal';
import type { Job } from './job';
import { Teamwork } from './Teamwork';
import { slotCount } from './scoreTable';
import { SlidingBatch } from './sliding/SlidingBatch';
import { Strips } from './Strips';
import { FIRST_SHARES, Sweeps } from './Sweeps';

/** Solves the table, with whichever threads `help`. Only rounding depends on who takes which batch. */
export function lead(job: Job, hasHelp: boolean, onProgress?: (share: number) => void): void {
  const sweeps = job.needsSweeps ? new Sweeps(job) : null;
  try {
    work(job, {
      hasHelp,
      onShare: (share) => onProgress?.(sweeps?.shareDone(share) ?? share),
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
  hasHelp: boolean;
  onShare(share: number): void;
  /** Says whether the job is done. */
  afterSweep(): boolean;
}

/** Takes up tiles in order, from the highest sum of rungs down. */
function work(job: Job, leader?: Leader): void {
  const { table, movement, needsSweeps } = job;
  // A thread alone takes the tiles in order, so no batch has to wait.
  const reach = leader?.hasHelp === false ? null : job.reach;
  const band: Band = job.bandHeight > 1 ? new Strips(job) : new Diagonal(job);
  const batch = job.seats.every(({ slide }) => slide) ? new SlidingBatch(job) : new Batch(job);
  const team = new Teamwork(job);
  const [seats, highest] = [table.rungs.length, table.rungs.reduce((sum, ladder) => sum + ladder.length - 1, 0)];
  let [ticket, tilesBefore, solvedFrom] = [team.take(), 0, Infinity];
  let isNewTile = true;

  const solve: BatchVisitor = (choices, first, end, sum) => {
    const low = choices[first * seats]!;
    const high = choices[(end - 1) * seats]!;
    if (reach !== null) {
      // The reach has room for a tile's later batches too.
      if (reach > 0 && isNewTile && !team.awaitRungs(band.top + 1, low - reach, high + reach)) return false;
      isNewTile = false;
      if (!team.awaitRungs(sum + 1, low, high + 1)) return false;
    }
    const miss = batch.solve(choices, first, end, { sum, solvedAbove: band.top, solvedFrom });
    if (miss > movement[1]!) movement[1] = miss;
    if (reach !== null) team.finishRungs(sum, low, high);
    return true;
  };

  for (let sweep = 0; ; sweep++) {
    const lowest = Math.floor(highest * (1 - ((needsSweeps && FIRST_SHARES[sweep]) || 1)));
    if (!team.awaitCount(tilesBefore + sweep)) return;
    for (let top = highest, slotsDone = 0; top >= lowest; top = band.bottom - 1) {
      band.moveTo(top, lowest);
      for (; ticket < tilesBefore + band.tiles; ticket = team.take()) {
        if (reach === null && !team.awaitCount(tilesBefore + sweep)) return;
        isNewTile = true;
        if (!band.everyBatch(ticket - tilesBefore, solve)) return;
        team.count();
      }
      tilesBefore += band.tiles;
      // The lower sums have the longer turns.
      leader?.onShare(Math.min(1, (slotsDone += band.slots) / slotCount(table)) ** 1.25);
    }
    solvedFrom = lowest;
    if (!leader) continue;
    if (!team.awaitCount(tilesBefore + sweep) || leader.afterSweep()) return;
    team.beginSweep();
  }
}
