import type { Review } from '../model/review';
import { formatChance, formatPoints } from './words';

type Unit = Review['unit'];

/** Where a player stands: "55.7%", or "+320" in points. */
export function formatValue(value: number, unit: Unit): string {
  return unit === 'chance' ? formatChance(value, 1) : formatSwing(value, unit);
}

/** A size with no sign: "3.2%", or "150" in points. */
export function formatLoss(loss: number, unit: Unit): string {
  return unit === 'chance' ? formatChance(Math.abs(loss), 1) : formatPoints(Math.round(Math.abs(loss)));
}

/** A change: "+3.2%" or "−150". */
export function formatSwing(change: number, unit: Unit): string {
  const size = formatLoss(change, unit);
  return size === formatLoss(0, unit) ? size : (change < 0 ? '−' : '+') + size;
}
