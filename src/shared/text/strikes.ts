import type { Strike, TurnResult } from '../model/match';
import { formatPoints } from './words';

export const STRIKE_NAMES: Record<Strike['rule'], string> = {
  barrel: 'On the barrel',
  reset: 'Back to 0',
  overtaking: 'Overtaken',
  'to-lowest': 'To the lowest score',
  'full-set': 'Farkle of the full set',
  tries: 'Off the barrel',
};

/** What a turn cost its player, beyond the rules that struck and are named by themselves. */
export function penaltyForFarkles({ seat, penalty, strikes = [] }: TurnResult): number {
  return strikes.reduce((rest, strike) => rest + (strike.seat === seat ? strike.points : 0), penalty);
}

/** "+450" or "−50" */
export function signedPoints(points: number): string {
  return `${points > 0 ? '+' : ''}${formatPoints(points)}`;
}

/** "Overtaken: Ben −50" */
export function strikeWords({ rule, points }: Strike, name: string): string {
  return `${STRIKE_NAMES[rule]}: ${name} ${signedPoints(points)}`;
}
