import { tidyName } from '../../../shared/text/names';

export type Cell =
  | { type: 'empty' }
  | { type: 'number'; value: number }
  | { type: 'farkle' }
  | { type: 'sat-out' }
  /** The player left at this turn, or earlier, just before a turn of the player named. */
  | { type: 'left'; before?: string }
  /** Digits that are not clearly one whole number. */
  | { type: 'unclear'; why: string }
  | { type: 'text' };

const FARKLE = /^(f|x|×|✗|✘|-+|farkled?!*|farkel)\.?$/;
const SAT_OUT = /^(sat |sits? )?out$/;
const LEFT = /^left(?: before (.+))?$/;
const GROUPED = /^([1-9]\d{0,2}(?:([,. '’])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
const PLAIN = /^(\d+)(?:[.,]0*)?$/;
const EXPONENT = /^\d(?:[.,]\d+)?e\+?\d\d?$/;

/** The text of a cell without stray spaces, or what a spreadsheet puts round it to keep it text. */
export function tidyCell(text: string): string {
  if (/^\w*$/.test(text)) return text;
  const plain = tidyName(text.replace(/[\p{Cc}\u200e\u200f\u2060]/gu, ' '));
  return plain.replace(/^="(.*)"$/, '$1').replace(/^'(?=[=+\-@＝＋－＠\d])/, '');
}

export function readCell(text: string): Cell {
  if (text === '') return { type: 'empty' };
  const word = text
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .toLowerCase();
  if (FARKLE.test(word)) return { type: 'farkle' };
  if (SAT_OUT.test(word)) return { type: 'sat-out' };
  if (LEFT.test(word)) return { type: 'left', before: /^\S+ \S+ (.+)$/.exec(text)?.[1] };

  const signed = /^([+-]?) ?(\d.*?)(?: ?(?:pts?\.?|points?))?$/.exec(word.replace(/^\((.*)\)$|^(\d.*)-$/, '-$1$2'));
  const [, sign, digits] = signed ?? [];
  if (digits === undefined) return { type: 'text' };
  const value = wholeNumber(digits);
  if (value !== null) return { type: 'number', value: sign === '-' ? 0 - value : value };
  if (/^\d+[.,]\d+$/.test(digits)) {
    return { type: 'unclear', why: 'is not a whole number. A spreadsheet may have shortened 1.500 to 1.5: write 1500' };
  }
  return /^[\d., ']+$/.test(digits) && !looksLikeDate(digits)
    ? { type: 'unclear', why: 'is not one whole number' }
    : { type: 'text' };
}

/** Points are whole, so a mark before three digits groups thousands, and one before only zeros is a decimal point. */
function wholeNumber(digits: string): number | null {
  const whole = GROUPED.exec(digits)?.[1] ?? PLAIN.exec(digits)?.[1];
  const value = whole ? Number(whole.replace(/\D/g, '')) : EXPONENT.test(digits) && Number(digits.replace(',', '.'));
  return value !== false && Number.isSafeInteger(value) ? value : null;
}

export function looksLikeDate(text: string): boolean {
  return /\d{1,4}([./-])\d{1,2}\1\d{1,4}|\d:\d\d/.test(text);
}

/** Whether the cell is a turn, or was meant for one, like `45o`. */
export function looksLikeTurn(text: string): boolean {
  const { type } = readCell(text);
  return type === 'text' ? /^\d[\do]*\S?$/i.test(text) : type !== 'empty';
}
