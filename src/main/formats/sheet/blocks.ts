import { columnsOf, isFilled, isWord, numberIn, trimmed, yOf, type Cell, type CellGrid } from './grid';
import {
  isCombination,
  isGameLabel,
  isName,
  isRoundHeading,
  isRoundLabel,
  isTotalsLabel,
  roundNumber,
  seatRowOf,
} from './headings';
import { runningFit } from './sums';
import { textKey } from './remembered';

/** Rows of words over rows of figures: a game, a key to the scoring, or whatever else shares the sheet. */
export interface Block {
  head: CellGrid;
  body: CellGrid;
}

/** More than a club plays in a season. It bounds the work on a table that is no score sheet. */
const MOST_SIDE_BY_SIDE = 200;

/** Cuts a grid wherever something new begins, beside or under what came before. */
export function blocksOf(grid: CellGrid): Block[] {
  return sideBySide(grid).flatMap(stacked).flatMap(sideBySide).flatMap(stacked).map(blockOf);
}

/**
 * Cuts a sheet at its empty rows, before it is known which way it runs. A key to the scoring is left out, and a part
 * begins wherever a name down the side comes again.
 */
export function partsOf(grid: CellGrid): CellGrid[] {
  const chunks: (readonly Cell[])[][] = [];
  grid.forEach((row, at) => (yOf(row) - yOf(grid[at - 1]) === 1 ? chunks.at(-1)?.push(row) : chunks.push([row])));
  const isKeyRow = (row: readonly Cell[]): boolean => {
    const cells = row.filter(isFilled);
    return cells.length <= 3 && cells.slice(0, cells.length === 2 ? 2 : 1).some(({ text }) => isCombination(text));
  };
  const parts: (readonly Cell[])[][] = [];
  let names = new Set<string>();
  for (const chunk of chunks) {
    if (chunk.length > 1 && chunk.filter(isKeyRow).length >= chunk.length / 2) continue;
    const own = chunk
      .flatMap((row) => row.find(isFilled) ?? [])
      .filter((cell) => isWord(cell) && isName(cell.text))
      .map(({ text }) => textKey(text));
    if (parts.length === 0 || (own.length > 1 && own.some((name) => names.has(name)))) {
      parts.push([]);
      names = new Set();
    }
    for (const name of own) names.add(name);
    for (const row of chunk) parts.at(-1)?.push(row);
  }
  return parts;
}

function blockOf(grid: CellGrid): Block {
  const first = rowsOfTurns(grid).indexOf(true);
  return first < 0 ? { head: grid, body: [] } : { head: grid.slice(0, first), body: grid.slice(first) };
}

/** "Tom, F" could be two names, but not next to "Eva, 500". */
function rowsOfTurns(grid: CellGrid): boolean[] {
  const turns = grid.map(holdsTurns);
  const labelAt = (row: readonly Cell[] = []): number | null => {
    const [first, ...rest] = row.filter(isFilled);
    return first && isWord(first) && isName(first.text) && rest.some(({ figure }) => figure) ? first.x : null;
  };
  const spread = (at: number, from: number): void => {
    if (!turns[at] && turns[from] && labelAt(grid[at]) !== null) turns[at] = labelAt(grid[at]) === labelAt(grid[from]);
  };
  for (let at = 1; at < grid.length; at++) spread(at, at - 1);
  for (let at = grid.length - 2; at >= 0; at--) spread(at, at + 1);
  return turns;
}

function holdsTurns(row: readonly Cell[]): boolean {
  const cells = row.filter(isFilled);
  const [first, second] = cells;
  if (!first) return false;
  // Whatever follows "Round" is a name, unless it is all figures.
  if (isWord(first) && isRoundHeading(first.text) && second && cells.slice(1).some(isWord)) return false;
  if (seatRowOf(first.text) || cells.some((cell) => cell.figure && /\d/.test(cell.text))) return true;
  if (isWord(first) && roundNumber(first.text) !== null && /\d/.test(first.text) && second?.figure) return true;
  // One player of two may well be called X, and a sheet "Farkle".
  const short = first.figure && first.text.length < 6 ? cells.filter(({ text }) => !text.includes(' ')) : cells;
  return cells.filter(({ figure }) => figure).length > short.length / 2;
}

/** The first three numbers of a column are enough to tell rounds from points. */
function beginsToCount(column: readonly Cell[]): boolean {
  const numbers = column
    .values()
    .filter(isFilled)
    .take(8)
    .flatMap(({ text }) => [roundNumber(text)].filter((number) => number !== null))
    .take(3)
    .toArray();
  const [first = 0] = numbers;
  const headed = column.some(
    ({ text }, index) =>
      index < 8 && text !== '' && !/^\d+$/.test(text) && (isRoundHeading(text) || isRoundLabel(text)),
  );
  return numbers.length >= (headed ? 1 : 2) && first < 50 && numbers.every((number, index) => number === first + index);
}

function sideBySide(grid: CellGrid): CellGrid[] {
  // A title may lie across the gap between two tables.
  const full = grid.filter((row) => row.filter(isFilled).length > 1);
  const cuts = [0];
  let left = { x: NaN, counts: false, players: new Map<string, Cell[]>() };
  for (const [index, column] of columnsOf(full).entries()) {
    const cells = column.filter(isFilled);
    const [top] = cells;
    if (!top || cuts.length > MOST_SIDE_BY_SIDE) continue;
    const counts = beginsToCount(column);
    const figures = cells.filter(({ figure }) => figure).length;
    const words = cells.length - figures;
    const twin = isWord(top) ? left.players.get(textKey(top.text)) : undefined;
    const again = twin !== undefined && runningFit(twin, column).wrong > 0;
    const begins = top.x - left.x > 1 ? counts || again || (words > 1 && words > figures) : counts && left.counts;
    if (begins && left.players.size > 0) {
      cuts.push(grid[0]?.findIndex(({ x }) => x > left.x) ?? index);
      left = { x: NaN, counts: false, players: new Map() };
    }
    left.x = top.x;
    left.counts ||= counts;
    const isSmall = cells.every((cell) => Math.abs(numberIn(cell) ?? 0) < 5);
    if (!counts && figures > 0 && !isSmall) left.players.set(textKey(top.text), column);
  }
  return cuts.length === 1 ? [grid] : cuts.map((from, at) => trimmed(grid.map((row) => row.slice(from, cuts[at + 1]))));
}

function stacked(grid: CellGrid): CellGrid[] {
  const turns = rowsOfTurns(grid);
  const cuts = [0];
  for (let from = turns.indexOf(false, turns.indexOf(true)); from > 0;) {
    const to = turns.indexOf(true, from);
    if (to < 0) break;
    const words = grid.slice(from, to);
    const heading = grid[turns.indexOf(true, cuts.at(-1)) - 1];
    if (!heading || beginsAnew(heading, grid[from - 1] ?? [], words, grid[to] ?? [])) {
      // Words straight under a game, such as who won, are its own, if a gap parts them from the next.
      const gap = words.findIndex((row, index) => yOf(row) - yOf(grid[from + index - 1]) > 1);
      cuts.push(from + Math.max(gap, 0));
    }
    from = turns.indexOf(false, to);
  }
  return cuts.length === 1 ? [grid] : cuts.map((from, at) => trimmed(grid.slice(from, cuts[at + 1])));
}

/** Whether some rows of words between two rows of figures head a new table, and are not a remark in the old one. */
function beginsAnew(
  heading: readonly Cell[],
  before: readonly Cell[],
  words: CellGrid,
  after: readonly Cell[],
): boolean {
  const textOf = (row: readonly Cell[]): string => row.map(({ text }) => textKey(text)).join('\n');
  if (words.some((row) => textOf(row) === textOf(heading))) return true;
  const firstOf = (row: readonly Cell[]): string => row.find(isFilled)?.text ?? '';
  const [last, next] = [roundNumber(firstOf(before)), roundNumber(firstOf(after))];
  if (isTotalsLabel(firstOf(after)) || (last !== null && next === last + 1)) return false;
  const names = words.at(-1)?.filter(isFilled) ?? [];
  if (words.some((row) => row.some(({ text }) => isCombination(text)))) return true;
  if (new Set(names.map(({ text }) => textKey(text))).size > 1) return !isGameLabel(firstOf(names)) || names.length > 2;
  return yOf(words[0]) - yOf(before) > 1 && heading.filter(isFilled).length === 1;
}
