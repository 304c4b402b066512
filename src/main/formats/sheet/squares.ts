import { nameKey } from '../../../shared/text/names';
import type { GameLine } from './draft';
import { pointsIn, quoted, refusal, type Cell } from './grid';

/** A cell in the order of play. A `turn` may have a running total beside it. */
export type Square =
  | { type: 'turn'; seat: number; cell: Cell; total?: Cell }
  | { type: 'total'; seat: number; cell: Cell }
  | { type: 'interlude'; seat: number; cell: Cell; reason: string };

/** The cells in playing order. Empty turns after the last one that is filled are still to come. */
export function squaresOf(names: readonly string[], lines: readonly GameLine[]): Square[] {
  const squares: Square[] = [];
  const keys = names.map(nameKey);
  for (const line of lines) {
    line.cells.forEach((cell, seat) => {
      if (line.type === 'totals') return void squares.push({ type: 'total', seat, cell });
      const { meaning } = cell;
      if (line.type === 'interlude' && ['empty', 'farkle', 'number'].includes(meaning.type) && pointsIn(cell) === 0)
        return;
      const square: Square =
        line.type === 'round'
          ? { type: 'turn', seat, cell, total: line.totals?.[seat] }
          : { type: line.type, seat, cell, reason: line.reason };
      if (!('before' in meaning) || meaning.before === undefined) return void squares.push(square);
      const other = keys.indexOf(nameKey(meaning.before));
      const at = squares.findLastIndex((earlier) => earlier.type === 'turn' && earlier.seat === other);
      if (at < 0) throw refusal(cell, names[seat] ?? null, `${quoted(cell.text)} names no earlier turn.`);
      squares.splice(at, 0, square);
    });
  }
  const last = squares.findLastIndex(({ type, cell }) => type === 'turn' && cell.text);
  return squares.flatMap((square, at) => {
    if (square.type !== 'turn' || at <= last) return square;
    return square.total && pointsIn(square.total) !== 0
      ? { type: 'total' as const, seat: square.seat, cell: square.total }
      : [];
  });
}
