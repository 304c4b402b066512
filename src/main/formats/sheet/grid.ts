import { Refusal } from '../../../shared/model/result';
import { columnName, type Mark } from '../../../shared/model/sheet';
import { badTable, type TableCell } from '../table/table';
import { looksLikeTurn, readCell, type Meaning } from './cells';

const MOST_CELLS = 1_500_000;
const LONGEST_QUOTE = 40;

/**
 * A cell of a sheet, which may be empty. A grid is always seen with its players across, so `y` counts along the rounds
 * and `x` along the players. With the players down the side they are the table's `column` and `row`.
 */
export interface Cell extends TableCell {
  x: number;
  y: number;
  meaning: Meaning;
  /** It is a turn, or was meant for one. */
  figure: boolean;
}

/** Rows of one length. None is empty, and no column is, so a gap shows only in `x` and `y`. */
export type CellGrid = readonly (readonly Cell[])[];

/** What is known apart from the cells. */
export interface Clues {
  /** Whether the players are down the side. */
  down: boolean;
  running: boolean;
  target: number;
  /** Whether commas parted the cells, so that 1,500 may have been split. */
  commas: boolean;
  marks: ReadonlyMap<string, Mark['as']>;
  couldScore(points: number): boolean;
}

const EMPTY: Meaning = { type: 'empty' };

export function gridOf(cells: readonly TableCell[]): CellGrid {
  const columns = [...new Set(cells.map(({ column }) => column))].sort((a, b) => a - b);
  const rows = Map.groupBy(cells, ({ row }) => row);
  if (rows.size * columns.length > MOST_CELLS) throw badTable('This table is too large for a score sheet.');
  const meanings = new Map<string, Meaning>([['', EMPTY]]);
  return [...rows].map(([row, filled]) => {
    const texts = new Map(filled.map(({ column, text }) => [column, text]));
    return columns.map((column) => {
      const text = texts.get(column) ?? '';
      const meaning = meanings.get(text) ?? readCell(text);
      meanings.set(text, meaning);
      return { row, column, text, x: column, y: row, meaning, figure: looksLikeTurn(text, meaning) };
    });
  });
}

export function columnsOf(grid: CellGrid): Cell[][] {
  return (grid[0] ?? []).map((_, index) => grid.map((row) => row[index] as Cell));
}

export function transposed(grid: CellGrid): CellGrid {
  return columnsOf(grid).map((line) => line.map((cell) => ({ ...cell, x: cell.y, y: cell.x })));
}

/** Without its empty rows and columns. */
export function trimmed(grid: CellGrid): CellGrid {
  const rows = grid.filter((row) => row.some(isFilled));
  const used = (rows[0] ?? []).map((_, index) => rows.some((row) => row[index]?.text));
  return used.every(Boolean) ? rows : rows.map((row) => row.filter((_, index) => used[index]));
}

export function isFilled({ text }: Cell): boolean {
  return text !== '';
}

export function isWord(cell: Cell): boolean {
  return isFilled(cell) && !cell.figure;
}

export function blanked(cell: Cell): Cell {
  return { ...cell, text: '', meaning: EMPTY, figure: false };
}

export function numberIn(cell: Cell | undefined): number | null {
  return cell?.meaning.type === 'number' ? cell.meaning.value : null;
}

/** What the cell adds when its column is summed. */
export function pointsIn(cell: Cell | undefined): number {
  return numberIn(cell) ?? (cell?.meaning.type === 'farkle' ? 0 - (cell.meaning.penalty ?? 0) : 0);
}

export function yOf(row: readonly Cell[] | undefined): number {
  return row?.[0]?.y ?? NaN;
}

/** The user's mark on the grid's column (`x`) or row (`y`) through a cell. */
export function markOn({ marks, down }: Clues, cell: Cell | undefined, axis: 'x' | 'y'): Mark['as'] | undefined {
  if (!cell || marks.size === 0) return undefined;
  return marks.get((axis === 'x') === down ? String(cell.row + 1) : columnName(cell.column));
}

export function addressOf({ row, column }: TableCell): string {
  return columnName(column) + (row + 1);
}

export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** "Row 3, Ann: …". Where a player's turns share a row, it gives the column too. */
export function about(cell: Cell, who: string | null, problem: string): string {
  const column = cell.y === cell.row ? '' : `, column ${columnName(cell.column)}`;
  return `Row ${cell.row + 1}${column}${who ? `, ${who}` : ''}: ${problem}`;
}

export function refusal(cell: Cell, who: string | null, problem: string): Refusal {
  return new Refusal('bad-sheet', about(cell, who, problem));
}

/** Two readings fit, and marking the line settles it. */
export function question(cell: Cell, problem: string): Refusal {
  return new Refusal('which-line', about(cell, null, problem));
}
