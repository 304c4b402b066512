import { Refusal } from '../../../shared/model/result';
import { tidyName } from '../../../shared/text/names';

/** A cell with something in it. `row` and `column` count from 0. */
export interface TableCell {
  row: number;
  column: number;
  text: string;
}

/** A CSV file, or one tab of a workbook. Its cells are in reading order. */
export interface Table {
  /** Empty but in a workbook. */
  name: string;
  cells: TableCell[];
  /** What parted the cells of a text. */
  separator?: string;
}

export function badTable(message: string): Refusal {
  return new Refusal('bad-sheet', message);
}

/** The text of a cell without stray spaces, Markdown's bold, or what a spreadsheet puts round it to keep it text. */
export function tidyCell(text: string): string {
  if (/^\w*$/.test(text)) return text;
  const plain = tidyName(text.replace(/[\p{Cc}\u200e\u200f\u2060]/gu, ' '));
  return plain.replace(/^="(.*)"$|^\*\*([^*]+)\*\*$/, '$1$2').replace(/^'(?=[=+\-@＝＋－＠\d])/, '');
}

export function rowsOf({ cells }: Table): TableCell[][] {
  return [...Map.groupBy(cells, ({ row }) => row).values()];
}

/** A zip archive, or the container of an old .xls. */
export function isWorkbook(bytes: Uint8Array): boolean {
  const mark = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  return mark === '504b0304' || mark === 'd0cf11e0';
}
