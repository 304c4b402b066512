import type { Consequences } from '../../../../shared/protocol/channels/editor';
import { formatPoints } from '../../../../shared/text/words';

type Scores = NonNullable<Consequences['scores']>;

const BANDS = 10;
/** The last band takes the rare big turns. */
const COVERED = 0.97;

function reachOf(scores: Scores): number {
  const lost = scores.find(({ points }) => points === 0)?.chance ?? 0;
  let below = 0;
  return scores.find(({ chance }) => (below += chance) >= lost + (1 - lost) * COVERED)?.points ?? 1;
}

/** Sorts turns into lost ones and bands of a round width, the same bands for each list of scores. */
export function scoreBands(lists: readonly Scores[]): { names: string[]; chances: number[][] } {
  const least = Math.max(1, ...lists.map(reachOf)) / BANDS;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  const width =
    [1, 2, 2.5, 5, 10].map((times) => times * power).find((round) => round >= least && Number.isInteger(round)) ??
    power;
  const names = Array.from({ length: BANDS }, (_, band) => `≤${formatPoints((band + 1) * width)}`);
  const chances = lists.map((scores) => {
    const sums = Array<number>(BANDS + 2).fill(0);
    for (const { points, chance } of scores) {
      const band = Math.min(BANDS + 1, Math.ceil(points / width));
      sums[band] = (sums[band] ?? 0) + chance;
    }
    return sums;
  });
  return { names: ['Lost', ...names, 'More'], chances };
}
