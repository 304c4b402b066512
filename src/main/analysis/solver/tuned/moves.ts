/** A move is the rung to which it leads, or one of these. Each lower number is the next of the ladder's `endings`. */
export const [FORBIDDEN, WINS, FIRST_ENDING] = [-1, -2, -3];

/** Where each stop of each of a seat's turns leads, as plain data. Each array but the last two is by rung. */
export interface LadderMoves {
  score: Int32Array;
  /** The steps from there to the target. */
  room: Int32Array;
  /** Its place in the ladder's `turns`. */
  turn: Int32Array;
  /** The row that stands for every higher stake. */
  top: Int32Array;
  /** 1 where no stake is enough, so that the turn may be cut short where more makes no odds. */
  endless: Int32Array;
  /** The first row from which it may not throw on, and the first that it may not take. */
  throwsBelow: Int32Array;
  takesBelow: Int32Array;
  /** The rung that is one step higher and otherwise alike, or else itself. */
  higher: Int32Array;
  /** Where it is put when a rival's bank passes it. */
  overtaken: Int32Array;
  /** Where its own part of `gifts` and of `to` begins, with one more. */
  firstGift: Int32Array;
  first: Int32Array;
  /** By row: where it is put when a rival overshoots with that stake. */
  gifts: Int32Array;
  /** By stop and row. For a bank, row 0 has what follows wherever it is barred. */
  to: Int32Array;
}

const UNKNOWN = 2 ** 31 - 1;

/** Where one kind of bank leads, by the steps that it adds up to. Most rungs find here all that they would ask the rules. */
export class MovesByTotal {
  private moves = new Int32Array();

  at(total: number): number | undefined {
    return this.moves[total] === UNKNOWN ? undefined : this.moves[total];
  }

  set(total: number, move: number): number {
    if (total >= this.moves.length) {
      const grown = new Int32Array(2 * total + 1).fill(UNKNOWN);
      grown.set(this.moves);
      this.moves = grown;
    }
    return (this.moves[total] = move);
  }

  /** Fills `into` from this total up, for as long as the moves are known. It returns how many that is. */
  copy(total: number, into: Int32Array): number {
    const moves = this.moves.subarray(total, total + into.length);
    const gap = moves.indexOf(UNKNOWN);
    into.set(gap < 0 ? moves : moves.subarray(0, gap));
    return gap < 0 ? moves.length : gap;
  }
}
