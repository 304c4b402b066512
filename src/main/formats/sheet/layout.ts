import { MAX_NAME_LENGTH, MAX_SEATS } from '../../../shared/model/match';
import { nameKey } from '../../../shared/text/names';
import { looksLikeTurn } from './cells';
import { filled, refusal, type Grid, type Row } from './grid';
import { isHeadStartLabel, isRemarksHeading, isRoundHeading, isTotalsLabel, roundNumber } from './headings';

/** A row with one cell for each player. */
export interface SheetRow extends Row {
  /** Whether it has a round's number, or null where the sheet has no such column. */
  numbered: boolean | null;
}

export interface Layout {
  names: string[];
  headStarts?: SheetRow;
  rounds: SheetRow[];
  /** The last row, where it is labelled as totals. */
  totals?: SheetRow;
  warnings: string[];
}

/** Room for a sheet that leaves out some rounds. */
const SPARE_ROUNDS = 20;
const TOO_MANY = `a sheet has a column for each player, and a match has ${MAX_SEATS} players at most.`;

/** Tells the players' columns from the others, and the rounds from the other rows. */
export function layoutOf(
  { delimiter, names: heading, body: all }: Grid,
  couldScore: (points: number) => boolean,
): Layout {
  const body = all.slice(0, all.findLastIndex((row) => !isFootnote(row)) + 1);
  const warnings = all.slice(body.length).map((row) => `Row ${row.number} has no turns, and was left out.`);
  const headStarts = body[0]?.cells.some(isHeadStartLabel) ? body.shift() : undefined;
  const labelAbove = body.at(-2);
  const [totals] =
    labelAbove && filled(labelAbove).every(isTotalsLabel)
      ? body.splice(-2).slice(1)
      : body.splice(body.at(-1)?.cells.some(isTotalsLabel) ? -1 : body.length);
  const early = body.find((row) => row.cells.some(isTotalsLabel));
  if (early) throw refusal(early, null, 'a row of totals must be the last. Bring in one match at a time.');

  const players: number[] = [];
  let numbers: number | undefined;
  const columns = usedColumns([heading, ...body]);
  if (columns.length > 2 * MAX_SEATS) throw refusal(heading, null, TOO_MANY);
  for (const column of columns) {
    const name = heading.cells[column] ?? '';
    const used = body.filter(({ cells }) => cells[column]);
    if (countsRounds(name, column, used, players.length === 0 && numbers === undefined, couldScore)) numbers = column;
    else if (isRemarksHeading(name) && !used.some(({ cells }) => looksLikeTurn(cells[column] ?? ''))) {
      warnings.push(`The column "${name}" has no turns, and was left out.`);
    } else if (name !== '') players.push(column);
    else if (used[0]) throw unnamed(used[0], column, delimiter === ',' && column >= heading.cells.length);
    if (players.length > MAX_SEATS) throw refusal(heading, null, TOO_MANY);
  }
  const names = checkedNames(heading, players);

  const ofPlayers = ({ number, cells }: Row): SheetRow => ({
    number,
    cells: players.map((column) => cells[column] ?? ''),
    numbered: numbers === undefined ? null : roundNumber(cells[numbers] ?? '') !== null,
  });
  const unlabelled = (row: Row, isLabel: (text: string) => boolean): SheetRow => {
    const figures = row.cells.filter((cell) => !isLabel(cell));
    // With no column for it, a label pushes the figures along or takes the place of one.
    const pushed = numbers === undefined && row.cells.findLastIndex(Boolean) > (players.at(-1) ?? 0);
    return ofPlayers({ ...row, cells: pushed ? figures : row.cells.map((cell) => (isLabel(cell) ? '' : cell)) });
  };
  const rounds = body.map(ofPlayers);
  if (delimiter === ',') for (const row of rounds) refuseSplitNumber(row, names, couldScore);
  return {
    names,
    headStarts: headStarts && unlabelled(headStarts, isHeadStartLabel),
    rounds,
    totals: totals && unlabelled(totals, isTotalsLabel),
    warnings,
  };
}

function usedColumns(rows: readonly Row[]): number[] {
  const used = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, column) => cell !== '' && used.add(column));
  return [...used].sort((a, b) => a - b);
}

/** Words under the sheet, such as who won. One short word is more likely a turn that was mistyped. */
function isFootnote(row: Row): boolean {
  const cells = filled(row);
  const [first = ''] = cells;
  return (
    !cells.some(looksLikeTurn) && !isTotalsLabel(first) && roundNumber(first) === null && /[ :#]|^winner/i.test(first)
  );
}

function countsRounds(
  heading: string,
  column: number,
  rows: readonly Row[],
  leftmost: boolean,
  couldScore: (points: number) => boolean,
): boolean {
  const numbers = rows.map(({ cells }) => roundNumber(cells[column] ?? ''));
  if (!isRoundHeading(heading)) {
    const [first] = rows;
    // The last may be the label of the totals, in a language that we do not know.
    const counting = numbers.at(-1) === null ? numbers.slice(0, -1) : numbers;
    if (!first || !leftmost || counting.length < 2 || counting.some((number, index) => number !== index + 1))
      return false;
    if (!couldScore(1) || first.cells[column] !== '1') return true;
    throw refusal(first, heading, '1, 2 and so on could be rounds or points. If they are rounds, head them "Round".');
  }
  const small = (number: number | null): boolean => number !== null && number <= rows.length + SPARE_ROUNDS;
  // A player may be called No or Turn.
  if (rows.length > 0 && !numbers.some((number) => number && small(number))) return false;
  let latest = -1;
  rows.forEach((row, index) => {
    const number = numbers[index] ?? null;
    if (number === null) return;
    if (!small(number) && heading !== '' && index === 0) {
      throw refusal(row, null, `"${row.cells[column]}" is not the number of a first round.`);
    }
    if (number <= latest) {
      throw refusal(row, null, `round ${number} comes after round ${latest}. Each round needs one row, in order.`);
    }
    latest = number;
  });
  return true;
}

function unnamed(row: Row, column: number, spilled: boolean): Error {
  const cure = spilled ? ' If a number such as 1,500 was split at its comma, write 1500 or put it in quotes.' : '';
  return refusal(row, null, `"${row.cells[column]}" is in column ${column + 1}, which has no player's name.${cure}`);
}

function checkedNames(heading: Row, columns: readonly number[]): string[] {
  const names = columns.map((column) => heading.cells[column] ?? '');
  if (names.length === 0) throw refusal(heading, null, "there is no player's name in this row.");
  names.forEach((name, seat) => {
    if (name.length > MAX_NAME_LENGTH) {
      throw refusal(heading, `${name.slice(0, MAX_NAME_LENGTH)}…`, `a name has ${MAX_NAME_LENGTH} characters at most.`);
    }
    if (names.slice(0, seat).some((other) => nameKey(other) === nameKey(name))) {
      throw refusal(heading, name, 'two players have this name. Give one of them another.');
    }
  });
  return names;
}

/** In a short row, an unquoted 1,500 passes for two turns. */
function refuseSplitNumber(row: Row, names: readonly string[], couldScore: (points: number) => boolean): void {
  row.cells.forEach((cell, seat) => {
    const next = row.cells[seat + 1] ?? '';
    if (!/^[1-9]\d?$/.test(cell) || !/^\d{3}$/.test(next)) return;
    if (next.startsWith('0') || (cell.length === 1 && !couldScore(Number(cell)))) {
      const problem = `"${cell},${next}" could be one number or two turns. Write ${cell}${next}, or put it in quotes.`;
      throw refusal(row, names[seat] ?? null, problem);
    }
  });
}
