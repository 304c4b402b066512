import { orRefuse } from '../../../shared/model/result';
import { apply } from '../../game/match/apply';
import { winShares } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { decisionOf, legalMoves, type LegalMove } from '../turn/legalMoves';

/** Puts a value on the positions of one match. Hints, opponents and the review all work from one. */
export interface Judge {
  exact: boolean;
  /** Each seat's chance of winning in a match that is not over, with the dice in hand: at a turn's start or within it. */
  beforeThrow(state: MatchState): readonly number[];
  /**
   * For a player alone, whose match is solved: the mean final total where there is no target, and else the mean turns
   * still to play, this one included, below zero. So higher is better. It is asked when `beforeThrow` is, or at the end.
   */
  alone?: (state: MatchState) => number;
}

export interface RankedMove extends LegalMove {
  /** The chance of winning of the seat that chooses. */
  win: number;
  /** Every seat's. */
  chances: readonly number[];
}

/** Each seat's chance of winning in any position. A decision that is open counts at its best. */
export function chancesIn(judge: Judge, state: MatchState): readonly number[] {
  if (state.stage === 'over') return winShares(state);
  return rankChoices(judge, state)[0]?.chances ?? judge.beforeThrow(state);
}

/** Every legal move, best first. Of equals, one that ends the match comes first, and then the best-scoring keep. */
export function rankChoices(judge: Judge, state: MatchState, turned?: Map<string, readonly number[]>): RankedMove[] {
  // Turning dice one after another comes to the same throw in many orders.
  function chancesAfterTurning(after: MatchState): readonly number[] {
    const key = `${after.turn.thrown?.faces.join()} ${after.turn.memory.uses}`;
    turned ??= new Map();
    const chances = turned.get(key) ?? rankChoices(judge, after, turned)[0]!.chances;
    turned.set(key, chances);
    return chances;
  }
  return legalMoves(state)
    .map((move) => {
      const after = orRefuse(apply(state, decisionOf(move)));
      const chances = after.turn.thrown ? chancesAfterTurning(after) : chancesIn(judge, after);
      const win = chances[state.turn.seat] ?? 0;
      // A sure win beats a throw whose chance only rounds to 1, or a turn with no risk would never end.
      return { ranked: { ...move, win, chances }, worth: after.stage === 'over' && win === 1 ? 2 : win };
    })
    .sort((a, b) => b.worth - a.worth)
    .map(({ ranked }) => ranked);
}
