import { columnName, type ShownCell, type ShownTable } from '../../../shared/model/sheet';
import { counted } from '../../../shared/text/words';
import type { Table, TableCell } from '../table/table';
import { roundsOf, totalCellsOf, turnCellsOf, type Aside, type GameDraft } from './draft';
import { addressOf, quoted } from './grid';

type Verdict = Omit<ShownCell, 'text'>;

/** What each cell of a table was taken for. */
export interface Account {
  verdictOn(cell: TableCell): Verdict;
  warnings: string[];
}

const SHOWN_ROWS = 200;
const SHOWN_COLUMNS = 80;
const QUOTED_CELLS = 3;
const TITLE_ROWS = 3;

/** Every cell gets a verdict, and whatever is left out gets a warning. `games` are all those of the table. */
export function accountFor(table: Table, game: GameDraft, games: readonly GameDraft[]): Account {
  const verdicts = new Map<number, Verdict>();
  const keyOf = ({ row, column }: TableCell): number => row * 2 ** 21 + column;
  const warnings: string[] = [];
  /** Gives the cells that had no verdict yet. */
  const claim = (cells: readonly TableCell[], verdict: Verdict): TableCell[] =>
    cells.filter((cell) => cell.text && !verdicts.has(keyOf(cell)) && verdicts.set(keyOf(cell), verdict));
  const setAside = ({ cells, why, role }: Omit<Aside, 'cells'> & { cells: readonly TableCell[] }): void => {
    const claimed = claim(cells, { role: role ?? 'aside', why });
    if (claimed.length > 0 && role !== 'label') warnings.push(`${describe(claimed)} was set aside: ${why}.`);
  };

  claim(
    game.names.map(({ cell }) => cell),
    { role: 'name' },
  );
  claim(turnCellsOf(game), { role: 'turn' });
  const rounds = roundsOf(game);
  game.names.forEach(({ name }, seat) => {
    const cells = rounds.flatMap(({ totals }) => totals?.[seat] ?? []);
    setAside({ cells, why: `it is the running total of ${name}, and adds up`, role: 'total' });
  });
  // A last row of totals is what every sheet has, and needs no word.
  const last = game.lines.at(-1);
  if (last?.type === 'totals') claim(last.cells, { role: 'total' });
  setAside({ cells: totalCellsOf(game), why: 'it gives totals, which add up', role: 'total' });

  const others = games.filter((other) => other !== game);
  for (const other of others) {
    const cells = [other.names.map(({ cell }) => cell), turnCellsOf(other), totalCellsOf(other), other.title].flat();
    claim(cells, { role: 'label', why: 'it belongs to another game' });
  }
  for (const aside of game.asides.filter(({ role }) => role !== 'label')) setAside(aside);
  for (const aside of game.asides) setAside(aside);
  for (const { cells } of others.flatMap(({ asides }) => asides))
    claim(cells, { role: 'label', why: 'it belongs to another game' });
  claim(game.title, { role: 'label', why: 'it is the title' });

  const rest = table.cells.filter((cell) => !verdicts.has(keyOf(cell)));
  // Lines that touch are told together.
  const groups: TableCell[][] = [];
  for (const cell of rest) {
    if (cell.row > (groups.at(-1)?.at(-1)?.row ?? -Infinity) + 1) groups.push([]);
    groups.at(-1)?.push(cell);
  }
  const top = game.names[0]?.cell.row ?? 0;
  for (const cells of groups) {
    const isTitle = cells.every(({ row }, at) => row < top && row !== cells[at - 1]?.row) && cells.length <= TITLE_ROWS;
    setAside(isTitle ? { cells, why: 'it is the title', role: 'label' } : { cells, why: 'it is not part of the game' });
  }
  return { verdictOn: (cell) => verdicts.get(keyOf(cell)) ?? { role: 'aside' }, warnings };
}

/** `D1:D3 ("Notes", "lucky")` */
export function describe(cells: readonly TableCell[]): string {
  const corner = (pick: (a: number, b: number) => number): string =>
    addressOf(cells.reduce((a, b) => ({ text: '', row: pick(a.row, b.row), column: pick(a.column, b.column) })));
  const texts = cells.slice(0, QUOTED_CELLS).map(({ text }) => quoted(text));
  const more = cells.length > QUOTED_CELLS ? ` and ${counted(cells.length - QUOTED_CELLS, 'more cell')}` : '';
  return `${corner(Math.min)}${cells.length > 1 ? `:${corner(Math.max)}` : ''} (${texts.join(', ')}${more})`;
}

/** The table as it was written, without its empty rows and columns. It begins at `firstRow` if it is too long. */
export function shownTable(
  table: Table,
  index: number,
  verdictOn: Account['verdictOn'],
  firstRow: number = 0,
): ShownTable {
  const all = [...Map.groupBy(table.cells, ({ row }) => row)];
  const from = all.length > SHOWN_ROWS ? Math.max(0, all.findIndex(([row]) => row >= firstRow) - 3) : 0;
  const rows = all.slice(from, from + SHOWN_ROWS);
  const used = [...new Set(rows.flatMap(([, cells]) => cells.map(({ column }) => column)))].sort((a, b) => a - b);
  const columns = used.slice(0, SHOWN_COLUMNS);
  return {
    index,
    columns: columns.map(columnName),
    rows: rows.map(([row, cells]) => {
      const byColumn = new Map(cells.map((cell) => [cell.column, cell]));
      const shown = (cell: TableCell | undefined): ShownCell =>
        cell ? { text: cell.text.slice(0, 80), ...verdictOn(cell) } : { text: '', role: 'empty' };
      return { line: String(row + 1), cells: columns.map((column) => shown(byColumn.get(column))) };
    }),
    cut: rows.length < all.length || columns.length < used.length,
  };
}
