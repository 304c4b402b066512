import { bestBy, type PointsView } from '../turn/forPoints';
import type { LegalMove } from '../turn/legalMoves';

export function isPlainKeep({ keep, badge }: LegalMove): boolean {
  return keep !== null && !badge;
}

/** Habits are for plain keeps. A win, or the moment for any other kind of move, everyone sees. */
export function beyondHabit({ enough, moves, valueOf }: PointsView): LegalMove | undefined {
  if (enough || moves.every(isPlainKeep)) return enough;
  const best = bestBy(moves, valueOf);
  return isPlainKeep(best) ? undefined : best;
}
