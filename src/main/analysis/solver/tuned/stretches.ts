import { sharedInts } from '../sharedArrays';
import { FIRST_ENDING, type LadderMoves } from './moves';

/**
 * The moves of each stop of each rung, as stretches of rows along which they change evenly. A stretch is three numbers:
 * its first move, how much each row adds to that, and how many rows it has.
 */
export interface Stretches {
  /** By rung and then by stop, of which there is room for `mostStops`: where its stretches begin in `all`. */
  first: Int32Array;
  mostStops: number;
  all: Int32Array;
  /** The most rungs that a move leads down. */
  longestFall: number;
}

export const STRETCH = { length: 3, move: 0, by: 1, rows: 2 } as const;

/** The top row is left out. */
export function stretchesOf({ to, first, top }: LadderMoves, mostStops: number): Stretches {
  const firsts = sharedInts(top.length * mostStops);
  const all: number[] = [];
  let longestFall = 0;
  for (let rung = 0; rung < top.length; rung++) {
    for (let stop = 0, at = first[rung]!; at < first[rung + 1]!; stop++, at += top[rung]! + 1) {
      let stretch = (firsts[rung * mostStops + stop] = all.length);
      addStretches(to, at, top[rung]!, rung, all);
      for (; stretch < all.length; stretch += STRETCH.length)
        longestFall = Math.max(longestFall, fallOf(all[stretch + STRETCH.move]!, rung));
      longestFall = Math.max(longestFall, fallOf(to[at + top[rung]!]!, rung));
    }
  }
  const shared = sharedInts(all.length);
  shared.set(all);
  return { first: firsts, mostStops, all: shared, longestFall };
}

function fallOf(move: number, rung: number): number {
  return move < 0 ? 0 : rung - move;
}

/** The moves of a stretch are all the same, or all rise from a higher rung, or are endings one after another. */
function addStretches(to: Int32Array, first: number, rows: number, rung: number, all: number[]): void {
  for (let row = 0; row < rows;) {
    const move = to[first + row]!;
    const next = to[first + row + 1]! - move;
    const by = (move > rung && next > 0) || (next === -1 && move <= FIRST_ENDING) ? next : 0;
    const from = row;
    for (let expected = move; row < rows && to[first + row] === expected; expected += by) row++;
    all.push(move, by, row - from);
  }
}
