import { formatPoints } from '../../shared/text/words';

export interface NumberLimits {
  min: number;
  max: number;
  decimals: boolean;
}

const GROUPED = /^-?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/;
const GROUPED_BY_DOTS = /^-?[1-9]\d{0,2}(\.\d{3})+$/;
const PLAIN = /^-?(\d+\.?\d*|\.\d+)$/;

/**
 * Reads "10,000", "10 000" and, where only whole numbers will do, "10.000". Where decimals will do and thousands will
 * not, as in a percentage, "16,667" has a decimal comma. Null if it is not within the limits.
 */
export function readTypedNumber(typed: string, { min, max, decimals }: NumberLimits): number | null {
  let text = typed.trim().replace('−', '-').replace(/\s/g, ' ');
  const takesThousands = !decimals || Math.max(max, -min) >= 1000;
  if (takesThousands && GROUPED.test(text)) text = text.replace(/[, ]/g, '');
  else if (decimals) text = text.replace(',', '.');
  else if (GROUPED_BY_DOTS.test(text)) text = text.replaceAll('.', '');
  if (!PLAIN.test(text)) return null;
  const value = Number(text);
  return value >= min && value <= max && (decimals || Number.isInteger(value)) ? value : null;
}

export function describeLimits({ min, max, decimals }: NumberLimits): string {
  return `Enter a ${decimals ? '' : 'whole '}number from ${formatPoints(min)} to ${formatPoints(max)}.`;
}
