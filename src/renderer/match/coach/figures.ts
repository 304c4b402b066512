import type { Hint } from '../../../shared/model/hint';
import { formatChance, formatPoints } from '../../../shared/text/words';

export const ESTIMATE_REASON = 'Perfect play has not been worked out exactly for these players and rules.';

/** A chance that is not certain never rounds to certainty. */
export function chanceText(chance: number, decimals: number = 0): string {
  const least = 10 ** -(decimals + 2);
  if (chance > 0 && chance < least / 2) return `<${formatChance(least, decimals)}`;
  if (chance < 1 && chance > 1 - least / 2) return `>${formatChance(1 - least, decimals)}`;
  return formatChance(chance, decimals);
}

export function valueText(measure: Hint['measure'], value: number): string {
  if (measure === 'turns') return (-value).toFixed(2);
  return measure === 'win' ? chanceText(value, 1) : formatPoints(Math.round(value) || 0);
}

export function measureText(measure: Hint['measure']): string {
  return { win: 'Chance to win', turns: 'Turns to go', total: 'Mean total', points: 'Mean points' }[measure];
}
