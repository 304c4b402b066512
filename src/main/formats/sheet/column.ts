import type { Block } from './blocks';
import type { Aside } from './draft';
import { columnsOf, isFilled, numberIn, type Cell, type Clues } from './grid';

export interface Column {
  index: number;
  /** The cells above the figures, top first. */
  head: Cell[];
  body: Cell[];
  /** The lowest of them that is not empty. */
  heading: string;
}

export interface PlayerColumns {
  turns: Column;
  totals?: Column;
}

/** A name may stand over a heading, which stands over another. */
const HEADING_ROWS = 3;
/** Tallies of Farkles, of dice and of places stay under this. */
const SMALL = 20;

export function columnsIn({ head, body }: Block): Column[] {
  const [heads, bodies] = [columnsOf(head.slice(-HEADING_ROWS)), columnsOf(body)];
  // Under a row of names, what is above an empty heading is only the title.
  const low = (cells: readonly Cell[]): string => cells.findLast(isFilled)?.text ?? '';
  const heading = (cells: readonly Cell[]): string =>
    cells.at(-1)?.text || (cells.at(-2)?.y === (cells.at(-1)?.y ?? 0) - 1 ? low(cells.slice(-2)) : '');
  return heads.map((cells, index) => ({ index, head: cells, body: bodies[index] ?? [], heading: heading(cells) }));
}

export function asideOf({ head, body }: Column, why: string, role?: Aside['role']): Aside {
  return { cells: [...head.slice(-1), ...body].filter(isFilled), why, role };
}

/** Figures that are too small for turns: a count of something. */
export function isTally(cells: readonly Cell[], { couldScore }: Clues): boolean {
  const numbers = cells.flatMap((cell) => numberIn(cell) || []);
  return numbers.length > 0 && numbers.every((number) => number > 0 && number < SMALL && !couldScore(number));
}
