import type { PlayerStats } from '../../../shared/model/stats';
import { counted, formatChance, formatPoints } from '../../../shared/text/words';

/** A chart of fewer matches says nothing. */
export const LEAST_FOR_A_TREND = 3;

const NONE = '–';

export function ratingOf({ contests, rating }: PlayerStats): string {
  return contests > 0 ? String(Math.round(rating)) : NONE;
}

export function winRate({ contests, wins }: PlayerStats): string {
  return contests > 0 ? formatChance(wins / contests) : NONE;
}

/** A Farkle counts as a turn of no points. */
export function meanTurn({ turns, banked }: PlayerStats): string {
  return turns > 0 ? formatPoints(Math.round(banked / turns)) : NONE;
}

export function farkleRate({ turns, farkles }: PlayerStats): string {
  return turns > 0 ? formatChance(farkles / turns) : NONE;
}

export function streakOf({ streak }: PlayerStats): string {
  return streak === 0 ? NONE : streak > 0 ? counted(streak, 'win') : counted(-streak, 'loss', 'losses');
}

/** A chance of winning, as points in a hundred. */
export function formatError(chance: number): string {
  return (chance * 100).toFixed(2);
}
