import type { Consequences } from '../../../../shared/protocol/channels/editor';
import { formatChance, formatPoints } from '../../../../shared/text/words';

function rounded(count: number | null | undefined): string {
  if (count == null) return '–';
  if (count >= 1e6) return 'Millions';
  return count < 100 ? count.toFixed(1) : formatPoints(Math.round(count));
}

function lostShare({ scores }: Consequences): string {
  return scores ? formatChance(scores.find(({ points }) => points === 0)?.chance ?? 0, 1) : '–';
}

export const FIGURES: { label: string; valueOf: (figures: Consequences) => string }[] = [
  {
    label: 'Mean turn',
    valueOf: ({ meanTurn, atLeast }) => (meanTurn === null ? 'No limit' : `${atLeast ? '≥ ' : ''}${rounded(meanTurn)}`),
  },
  { label: 'Turns lost', valueOf: lostShare },
  { label: 'Turns to target', valueOf: ({ length }) => rounded(length?.turns) },
  { label: 'Rounds for two', valueOf: ({ length }) => rounded(length?.roundsForTwo) },
];
