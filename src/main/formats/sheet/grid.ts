import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import { looksLikeDate, looksLikeTurn, readCell, tidyCell } from './cells';
import { isHeadStartLabel, isRoundHeading, isTotalsLabel } from './headings';

/** A row with something in it. `number` is the one that a spreadsheet shows beside it. */
export interface Row {
  number: number;
  cells: string[];
}

export interface Grid {
  delimiter: string;
  names: Row;
  body: Row[];
}

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_ROWS = 60;
const SAMPLE_LENGTH = 16_384;

export function refusal(row: Row, who: string | null, problem: string): Refusal {
  return new Refusal('bad-sheet', `Row ${row.number}${who ? `, ${who}` : ''}: ${problem}`);
}

export function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

/** Splits the text into cells, and finds the row of names under any title. */
export function readGrid(raw: string, mostRows: number = Infinity): Grid {
  if (/^(PK\p{Cc}|ÐÏ\p{Cc})/u.test(raw)) {
    throw new Refusal('bad-sheet', 'This is a workbook. Save it as CSV, or copy its cells and paste them.');
  }
  const whole = raw
    .replace(/\r{0,2}\n|[\r\u0085\u2028\u2029]/g, '\n')
    .replace(/^\ufeff+/, '')
    .replace(/^(```\w*|[\t ,;|]+)$/gm, '');
  if (/\0[^\0\s]/.test(whole)) throw new Refusal('bad-sheet', 'This is not a text file. Save the sheet as CSV.');
  const [directive = '', declared] = /^"?sep=(.)"?[ ,;\t]*\n/i.exec(whole) ?? [];
  // A space after a closing quote would make the quotes part of the cell.
  const text = whole.slice(directive.length).replace(/"[ \u00a0]+(?=[\t;,|\n]|$)/g, '"');

  const delimiter = declared ?? likeliestDelimiter(text);
  const rows = rowsOf(text, delimiter, { mostRows });
  const [first] = rows;
  if (!first) throw new Refusal('bad-sheet', 'The sheet is empty. It needs a row of names, and a row for each round.');
  const at = indexOfNames(rows);
  const names = rows[at];
  if (!names) throw refusal(first, null, "the sheet needs the players' names above their turns, a column for each.");
  const above = rows[at - 1];
  if (above && couldBeNames(above, names)) {
    throw refusal(names, null, `this row and row ${above.number} could both be the names. Keep only one of them.`);
  }
  return { delimiter, names, body: rows.slice(at + 1) };
}

/** With `to`, it takes a look at the first rows, and a fault only cuts that short. */
function rowsOf(
  text: string,
  delimiter: string,
  { to = -1, mostRows = Infinity }: { to?: number; mostRows?: number },
): Row[] {
  const rows: Row[] = [];
  try {
    // Spaces beside a delimiter would hide the quotes of a cell, unless the delimiter is itself a space.
    const options = { delimiter, record_delimiter: '\n', relax_quotes: true, ltrim: delimiter.trim() !== '' };
    parse(text, {
      ...options,
      to,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record: (record: string[], { records, empty_lines }) => {
        const cells = record.map(tidyCell);
        if (cells.some(Boolean)) rows.push({ number: records + empty_lines, cells });
        if (rows.length > mostRows) throw tooLong(mostRows);
        return [];
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (to > 0) return rows;
    const row = { number: Number(error.records) + Number(error.empty_lines) + 1, cells: [] };
    throw refusal(row, null, 'a quotation mark is opened and never closed.');
  }
  return rows;
}

function tooLong(mostRows: number): Refusal {
  return new Refusal('too-long', `A match in the history can have ${formatPoints(mostRows)} rows of a sheet at most.`);
}

/** The one that gives several columns and the most cells that read as turns. A lone player's sheet has none. */
function likeliestDelimiter(text: string): string {
  const sample = text.replace(/^\n+/, '').slice(0, SAMPLE_LENGTH);
  let best = { delimiter: '\t', merit: -Infinity };
  for (const delimiter of DELIMITERS) {
    const rows = rowsOf(sample, delimiter, { to: SAMPLE_ROWS });
    const at = indexOfNames(rows);
    const columns = (rows[at]?.cells.findLastIndex(Boolean) ?? -1) + 1;
    const cells = rows.slice(at + 1).flatMap(filled);
    const turns = cells.filter((cell) => !['text', 'unclear'].includes(readCell(cell).type)).length;
    const merit = columns > 1 ? 3 * turns - cells.length + columns : turns - cells.length - 0.5;
    if (at >= 0 && merit > best.merit) best = { delimiter, merit };
  }
  return best.delimiter;
}

/** The widest row of words that has turns under it. A title is narrower, or has the names under it. */
function indexOfNames(rows: readonly Row[]): number {
  const head = rows.slice(0, SAMPLE_ROWS);
  const turns = head.map(holdsTurns);
  let best = -1;
  let widest = 0;
  head.forEach((row, index) => {
    const width = filled(row).length;
    const last = index === rows.length - 1 && !turns.includes(true);
    if (!turns[index] && (turns[index + 1] || last) && width > widest) [best, widest] = [index, width];
  });
  return best;
}

function holdsTurns(row: Row): boolean {
  const cells = filled(row);
  const [first = ''] = cells;
  if (isRoundHeading(first)) return false;
  if (isHeadStartLabel(first) || (isTotalsLabel(first) && cells.slice(1).some(looksLikeTurn))) return true;
  // One player of two may well be called X, but not 450.
  const weight = (cell: string): number => (!looksLikeTurn(cell) ? 0 : /\d/.test(cell) ? 1 : 0.75);
  return 2 * cells.reduce((sum, cell) => sum + weight(cell), 0) >= cells.length;
}

/** Whether the row above is as good a row of names, as when the first round is all in unknown words. */
function couldBeNames(above: Row, names: Row): boolean {
  const cells = filled(above);
  const caption = cells.some((cell) => /[:#]/.test(cell) || looksLikeDate(cell) || looksLikeTurn(cell));
  const alike = names.cells.every((cell, column) => Boolean(cell) === Boolean(above.cells[column]));
  const headed = isRoundHeading(filled(names)[0] ?? '');
  return cells.length > 1 && cells.length === filled(names).length && alike && !caption && !headed;
}
