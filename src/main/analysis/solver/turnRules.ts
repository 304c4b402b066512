import type { HotDiceMode } from '../../../shared/model/profile';
import { bestPoints, type ThrowTable } from './throwTable';

/** The worth of a bank that the minimum forbids: less than any chance. */
export const BARRED = -1;

/** One seat's turn, before anything is known of the scores. */
export interface TurnRules {
  table: ThrowTable;
  hotDice: HotDiceMode;
}

/** The chance that a throw of the full set leads to a bank when hot dice are forced. NaN if the turn cannot end. */
export function forcedBankChance({ sizes, farkle, firstGroup, firstOption, left, chance }: ThrowTable): number {
  const full = sizes.length - 1;
  let free = 0;
  for (let group = firstGroup[full]!; group < firstGroup[full + 1]!; group++) {
    if (left[firstOption[group]!] !== 0) free += chance[group]!;
  }
  return free / (free + farkle[full]!);
}

/** The chance of each score of a bonus throw, which takes its best keep. */
export function bonusScores(table: ThrowTable): Map<number, number> {
  const full = table.sizes.length - 1;
  const scores = new Map<number, number>();
  for (let group = table.firstGroup[full]!; group < table.firstGroup[full + 1]!; group++) {
    const points = bestPoints(table, group);
    scores.set(points, (scores.get(points) ?? 0) + table.chance[group]!);
  }
  return scores;
}

/** The most rows that one keep can climb. Any more than `mostRows` would only land further past the last. */
export function longestStep({ points }: ThrowTable, mostRows: number): number {
  let longest = 1;
  for (let option = 0; option < points.length; option++) if (points[option]! > longest) longest = points[option]!;
  return Math.min(longest, mostRows);
}
