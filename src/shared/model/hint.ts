import type { Face } from './dice';
import type { Choice, Decision } from './match';

/** For a move that is no keep, `dice` are those that it changes, and `then` is `bank` if it ends the turn. */
export interface HintedChoice extends Choice {
  decision: Decision;
  /** What those dice show, in the order of `dice`. */
  faces: readonly Face[];
  /** The turn's points with this keep. */
  stake: number;
  /** "Bank 450", "Throw 3 dice", "Throw both 2s again" */
  action: string;
  /** In the hint's `measure`. */
  value: number;
  /** What it gives away against the best choice, in the hint's `measure`. */
  cost: number;
}

/** Advice on the throw on the table, or on the dice on offer. */
export interface Hint {
  exact: boolean;
  /**
   * `win`: the chooser's chance of winning. The others are means, for someone who plays alone: of the `turns` still to
   * play, below zero; of the final `total`; or, until the match is solved, of this turn's `points`.
   */
  measure: 'win' | 'turns' | 'total' | 'points';
  /** Every distinct legal choice, best first. */
  choices: HintedChoice[];
  /** The best choice and why, in a sentence. */
  reason: string;
}

/** What the tutor says before a costly move. */
export interface Warning extends Pick<Hint, 'exact' | 'measure' | 'reason'> {
  made: HintedChoice;
  best: HintedChoice;
}

export interface Chances {
  exact: boolean;
  /** Each seat's chance of winning. */
  chances: readonly number[];
}
