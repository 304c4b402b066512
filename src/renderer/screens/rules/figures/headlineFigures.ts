import { targetOf, type Profile } from '../../../../shared/model/profile';
import type { Consequences } from '../../../../shared/protocol/channels/editor';
import { formatChance, formatPoints } from '../../../../shared/text/words';

interface Figure {
  label: string;
  valueOf: (figures: Consequences) => string;
}

export const PENDING = '…';

function rounded(count: number | null | undefined): string {
  if (count == null) return '–';
  if (count >= 1e6) return 'Millions';
  return count < 100 ? count.toFixed(1) : formatPoints(Math.round(count));
}

function meanTurnText({ meanTurn, atLeast, pending }: Consequences): string {
  if (pending === 'turn') return PENDING;
  return meanTurn === null ? 'No limit' : `${atLeast ? '≥ ' : ''}${rounded(meanTurn)}`;
}

function lostShare({ scores, pending }: Consequences): string {
  if (pending) return PENDING;
  return scores ? formatChance(scores.find(({ points }) => points === 0)?.chance ?? 0, 1) : '–';
}

const OF_A_TURN: Figure[] = [
  { label: 'Mean turn', valueOf: meanTurnText },
  { label: 'Turns lost', valueOf: lostShare },
];

const OF_A_RACE: Figure[] = [
  { label: 'Turns to target', valueOf: ({ length, pending }) => (pending ? PENDING : rounded(length?.turns)) },
  { label: 'Rounds for two', valueOf: ({ length, pending }) => (pending ? PENDING : rounded(length?.roundsForTwo)) },
];

export function figuresOf(profile: Profile): Figure[] {
  return targetOf(profile) === null ? OF_A_TURN : [...OF_A_TURN, ...OF_A_RACE];
}
