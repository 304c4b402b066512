import type { Game } from '../game';
import { LANES } from '../kernel/layout';

/** A batch: the pairs of rungs with this sum, in which the first seat's runs from `first` to `last`. */
export interface Step {
  sum: number;
  first: number;
  last: number;
  /** How many steps of the sweep must be done before it: those of the higher sums. */
  after: number;
  /** Roughly how much of the sweep's work comes before it, from 0 to 1. */
  share: number;
}

/** One sweep, from the highest sum down. */
export function scheduleOf({ rungs, mirrored }: Game): Step[] {
  const steps: Step[] = [];
  const highest = rungs[0] + rungs[1] - 2;
  let work = 0;
  for (let sum = highest; sum >= 0; sum--) {
    const after = steps.length;
    const most = Math.min(sum, rungs[0] - 1);
    // A pair and its mirror image are solved together.
    const least = mirrored ? Math.ceil(sum / 2) : Math.max(0, sum - rungs[1] + 1);
    for (let first = least; first <= most; first += LANES) {
      steps.push({ sum, first, last: Math.min(first + LANES - 1, most), after, share: work });
      work += 1.5 * highest - sum + 1;
    }
  }
  for (const step of steps) step.share /= work;
  return steps;
}
