import type { TurnStart } from '../../../game/match/standing';
import type { Handing } from './accepts';
import type { Ladder } from './ladder';

/** Between two players: the chance of the one who has just banked, by all that the bank may have handed on. */
export interface Handed extends Handing {
  /** By the banker's seat, then by its rung: how many rows the rungs below it have, with one more. */
  firstRow: Int32Array[];
  /** By the banker's seat, then by the next player's rung, the banker's rung, the row from 1 up, and the hand. */
  chances: Float32Array[];
}

/** Each rung has a row for each stake with which a bank can come to it. */
export function firstRowsOf({ rungs, moves, turns }: Ladder, { fixedRow }: Handing): Int32Array {
  const { first, to, top, score, turn } = moves;
  const rows = new Int32Array(rungs.length + 1);
  for (const rung of rungs.keys()) {
    const { flat } = turns[turn[rung]!]!.part;
    for (let at = 0; at < flat.length * (top[rung]! + 1); at++) {
      const move = to[first[rung]! + at]!;
      if (move < 0 || score[move]! <= score[rung]!) continue;
      rows[move + 1] = Math.max(rows[move + 1]!, fixedRow || at % (top[rung]! + 1));
    }
  }
  for (const rung of rungs.keys()) rows[rung + 1]! += rows[rung]!;
  return rows;
}

export function rowsHanded({ firstRow }: Handed, banker: number, rung: number): number {
  return firstRow[banker]![rung + 1]! - firstRow[banker]![rung]!;
}

/** Where the hands of a row begin among the banker's `chances`. */
export function handedAt(
  { firstRow, hands }: Handed,
  banker: number,
  rung: number,
  rival: number,
  row: number,
): number {
  const rows = firstRow[banker]!;
  return (rival * rows[rows.length - 1]! + rows[rung]! + row - 1) * hands;
}

/** The chance of the seat that banked before this turn, or null if no bank hands that on. `rungs` is by seat. */
export function chanceHanded(handed: Handed, rungs: readonly number[], turn: TurnStart, step: number): number | null {
  const banker = 1 - turn.seat;
  const row = (turn.offer?.stake ?? turn.toBeat ?? 0) / step;
  if (!Number.isInteger(row) || row < 1 || row > rowsHanded(handed, banker, rungs[banker]!)) return null;
  const first = handedAt(handed, banker, rungs[banker]!, rungs[turn.seat]!, row);
  return handed.chances[banker]![first + ((turn.offer?.dice ?? 0) % handed.hands)]!;
}
