import { MOST_WORK, workOfSweep } from './limits';
import type { Model } from './model';

const TOLERANCE = 5e-8;
const MOST_SWEEPS = 2000;
/** A solve may overrun the limit on its expected work by this much before it gives up. */
const OVERRUN = 2;

export const UNSETTLED = 'the Farkle penalty drags matches out so long that the chances do not settle';

/** Whether the sweeps are done, by the largest change in the last two. The changes shrink about geometrically. */
export function hasSettled(change: number, changeBefore: number): boolean {
  const ratio = Math.max(0.25, change / changeBefore);
  return change < 1e-13 || (ratio < 1 && (change * ratio) / (1 - ratio) < TOLERANCE);
}

export function mostSweeps(model: Model): number {
  return Math.min(MOST_SWEEPS, Math.ceil((OVERRUN * MOST_WORK) / workOfSweep(model)));
}

/** How far the sweeps have come, from 0 to 1, by the digits that no longer change. */
export function shareSettled(change: number): number {
  return Math.min(1, Math.max(0, Math.log(change) / Math.log(TOLERANCE)));
}
