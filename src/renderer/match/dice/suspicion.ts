import { ACCUSING_FACTOR, type Suspicion } from '../../../shared/model/diceBox';
import { formatPoints } from '../../../shared/text/words';
import type { Tone } from '../../ui/types';

export function isAccused({ peak }: Suspicion): boolean {
  return peak >= ACCUSING_FACTOR;
}

export function verdictOf(suspicion: Suspicion): { words: string; tone: Tone } {
  const { factor } = suspicion;
  if (isAccused(suspicion)) return { words: 'Loaded dice!', tone: 'bad' };
  if (factor >= 10) return { words: 'Suspicious', tone: 'warn' };
  if (factor >= 3) return { words: 'A little odd', tone: 'warn' };
  return factor <= 1 / 3 ? { words: 'Looks honest', tone: 'good' } : { words: 'Too soon to say', tone: 'neutral' };
}

/** "12 to 1 for loaded dice" */
export function oddsOf({ factor }: Suspicion): string {
  const ratio = Math.max(factor, 1 / factor);
  if (ratio < 1.05) return 'even';
  const figure = ratio > 1e6 ? 'over a million' : ratio < 10 ? ratio.toFixed(1) : formatPoints(Math.floor(ratio));
  return `${figure} to 1 for ${factor > 1 ? 'loaded' : 'fair'} dice`;
}

/** From 0 to 1, on a scale where each tenfold step is as long and the bar is at the end. */
export function needleOf(factor: number): number {
  return Math.min(1, Math.max(0, 0.5 + Math.log(factor) / Math.log(ACCUSING_FACTOR) / 2));
}
