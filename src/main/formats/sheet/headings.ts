import { nameKey } from '../../../shared/text/names';
import { readCell } from './cells';

const ROUND = /^((round|rnd|rd|turn|runde|ronda|ronde|manche|tour|turno|row|index|id)s? ?)?(#|no|nr|n°|number)?\.?:?$/;
const TOTALS =
  /^[=σ∑]$|^((grand|final|end) )?(totals?|totale|totaal|sums?|summe|gesamt|scores?|final|results?)( (score|points)s?)?:?$/;
const HEAD_START = /^(head ?start|start|handicap)s?:?$/;
const REMARKS = /^(notes?|comments?|remarks?|date|time|leader):?$/;

/** An empty heading is one too. */
export function isRoundHeading(text: string): boolean {
  return ROUND.test(nameKey(text)) || /^unnamed: \d+$/i.test(text);
}

export function isTotalsLabel(text: string): boolean {
  return TOTALS.test(nameKey(text));
}

export function isHeadStartLabel(text: string): boolean {
  return HEAD_START.test(nameKey(text));
}

export function isRemarksHeading(text: string): boolean {
  return REMARKS.test(nameKey(text));
}

/** The number in `3`, `3.`, `3rd` or `Round 3`. */
export function roundNumber(text: string): number | null {
  const cell = readCell(text.replace(/^(\p{L}{1,7}\.?|#) ?(?=\d)|(?<=\d)([):]|st|nd|rd|th)$/giu, ''));
  return cell.type === 'number' ? cell.value : null;
}
