import { stringify } from 'csv-stringify/sync';
import type { Separator } from './separator';

/** It tells a spreadsheet that the file is UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

/** A spreadsheet would run these as formulas. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

export function writeCsv(rows: (string | number)[][], delimiter: Separator): string {
  // The library's own escape would also turn a negative score into text.
  const cast = { string: (text: string): string => (FORMULA.test(text) ? `'${text}` : text) };
  // A spreadsheet that splits at another mark must not find a formula after it.
  return stringify(rows, { delimiter, record_delimiter: 'windows', cast, quoted_match: /[,;|\t\r\n]/ });
}
