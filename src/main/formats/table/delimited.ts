import { CsvError, parse } from 'csv-parse/sync';
import { badTable, rowsOf, tidyCell, type Table, type TableCell } from './table';

const SAMPLE_LENGTH = 8192;
/** `ALIGNED` is columns lined up with spaces, and `LISTED` is lines like "Ann: 450, 300". */
const [ALIGNED, LISTED, NONE] = ['  ', ': ', '\uffff'];
const SEPARATORS = [NONE, '\t', ';', ',', '|', LISTED, ALIGNED, ' '];

/** A line that only rules a table off, in any of the ways that people draw one. */
const RULE = /^(?=.*(?:[-=_─═━]{3}|:-|-:))(?:[ \t,;|+:"┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╞╪╡╟╫╢╤╧╒╕╘╛=_─═━]|-)+$/;
/** Single dashes are Farkles. */
const LONE_DASH = /(?<![-:+=])-(?![-:+=])/;

/** Splits text into cells at whichever separator makes the most cells that pass `isFigure`. */
export function readDelimited(raw: string, isFigure: (text: string) => boolean): Table {
  const whole = raw
    .replace(/\r{0,2}\n|[\r\u0085\u2028\u2029]/g, '\n')
    .replace(/^\ufeff+/, '')
    .replace(/[│║┃]/g, '|')
    .replace(/^.+$/gm, (line) =>
      /^(```\w*|[\t ,;|]+)$/.test(line) || (line.length < 500 && RULE.test(line) && !LONE_DASH.test(line)) ? '' : line,
    );
  if (/\0[^\0\s]|^PK\p{Cc}{2}|^%PDF-/u.test(whole))
    throw badTable('This is not a text file. Save it as CSV, .xlsx or .ods.');
  const [directive = '', declared] = /^"?sep=(.)"?[ ,;\t]*\n/i.exec(whole) ?? [];
  // A space after a closing quote would make the quotes part of the cell.
  const text = whole.slice(directive.length).replace(/"[ \u00a0]+(?=[\t;,|\n]|$)/g, '"');
  const separator = declared ?? likeliestSeparator(text, isFigure);
  return { name: '', cells: split(text, separator), separator };
}

function likeliestSeparator(text: string, isFigure: (text: string) => boolean): string {
  const sample = text.replace(/^\n+/, '').slice(0, SAMPLE_LENGTH);
  let best = { separator: NONE, merit: -Infinity };
  for (const separator of SEPARATORS.filter((each) => each === NONE || sample.includes(each))) {
    const cells = split(sample, separator, true);
    const words = new Set(cells.filter((cell) => !isFigure(cell.text)));
    // A lone player's 1,500 is not two cells, since no name stands beside another cell.
    const named = rowsOf({ name: '', cells }).some((row) => row.some((cell) => words.has(cell)) && row.at(-1)?.column);
    if (separator !== NONE && !named) continue;
    const unsplit = [...words].filter((cell) => /[,;|]\S|[,;|]$|\d[,;|]/.test(cell.text)).length;
    // Spaces also stand inside names and notes, so they must do clearly better than a real separator.
    const merit =
      (cells.length - words.size) * (separator === ' ' ? 0.6 : 1) - 2 * unsplit + (separator === '\t' ? 0.5 : 0);
    if (merit > best.merit) best = { separator, merit };
  }
  return best.separator;
}

/** In a `sample`, a fault only cuts the cells short. */
function split(text: string, separator: string, sample: boolean = false): TableCell[] {
  if (separator === ALIGNED) return splitAligned(text.split('\n'));
  const cells: TableCell[] = [];
  const add = (record: readonly string[], row: number): void =>
    record.map(tidyCell).forEach((tidy, column) => tidy && cells.push({ row, column, text: tidy }));
  if (separator === LISTED || separator === ' ') {
    text.split('\n').forEach((line, row) => add(separator === ' ' ? line.trim().split(/ +/) : splitListed(line), row));
    return cells;
  }
  // The parser makes an error for each row of another length, even where that is allowed. Their stacks take most of its time.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_quotes: true,
      // Spaces beside a separator would hide the quotes of a cell.
      ltrim: separator !== '\t',
      relax_column_count: true,
      skip_empty_lines: true,
      on_record: (record: string[], { records, empty_lines }) => (add(record, records + empty_lines - 1), []),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + Number(error.empty_lines) + 1;
    if (!sample) throw badTable(`Row ${row}: a quotation mark is opened and never closed.`);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  return cells;
}

function splitListed(line: string): string[] {
  const at = line.indexOf(LISTED);
  if (at < 0) return [line];
  const rest = line.slice(at + LISTED.length).trim();
  const commas = /, |,\d{3},|,(?!\d{3}\b)|\d{4},|^\d{3},|^\D+,/.test(rest);
  return [
    line.slice(0, at),
    ...rest.split(/[;|]|\d ?\+/.test(rest) ? /[;|+=]/ : rest.includes(', ') ? ', ' : commas ? ',' : / +/),
  ];
}

/** An empty cell is only a longer gap, so each piece goes under the nearest piece of the fullest line. */
function splitAligned(lines: readonly string[]): TableCell[] {
  const pieces = lines.map((line) =>
    [...line.matchAll(/\S+(?: \S+)*/g)].map(({ 0: text, index }) => ({ text, middle: index + text.length / 2 })),
  );
  const fullest = pieces.reduce((one, other) => (other.length > one.length ? other : one), []);
  return pieces.flatMap((line, row) => {
    let column = -1;
    return line.flatMap(({ text, middle }, index) => {
      const distance = (at: number): number => Math.abs((fullest[at]?.middle ?? Infinity) - middle);
      const last = fullest.length - (line.length - index);
      for (column++; column < last && distance(column + 1) < distance(column);) column++;
      return tidyCell(text) ? { row, column, text: tidyCell(text) } : [];
    });
  });
}
