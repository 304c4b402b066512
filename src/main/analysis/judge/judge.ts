import { orRefuse } from '../../../shared/model/result';
import { apply } from '../../game/match/apply';
import { choicesOf, type LegalChoice } from '../../game/match/choices';
import { winShares, type MatchState } from '../../game/match/state';

/** Puts a value on the positions of one match. Hints, opponents and the review all work from one. */
export interface Judge {
  exact: boolean;
  /** Each seat's chance of winning in a match that is not over, with the dice in hand: at a turn's start or within it. */
  beforeThrow(state: MatchState): readonly number[];
}

export interface RankedChoice extends LegalChoice {
  /** The chance of winning of the seat that chooses. */
  win: number;
  /** Every seat's. */
  chances: readonly number[];
}

/** Each seat's chance of winning in any position. A throw on the table counts at its best choice. */
export function chancesIn(judge: Judge, state: MatchState): readonly number[] {
  if (state.stage === 'over') return winShares(state);
  return rankChoices(judge, state)[0]?.chances ?? judge.beforeThrow(state);
}

/** Every legal choice, best first. Of equals, one that ends the match comes first, and then the best-scoring keep. */
export function rankChoices(judge: Judge, state: MatchState): RankedChoice[] {
  return choicesOf(state)
    .map((choice) => {
      const after = orRefuse(apply(state, { type: 'keep', dice: choice.dice, then: choice.then }));
      const chances = chancesIn(judge, after);
      const win = chances[state.turn.seat] ?? 0;
      // A sure win beats a throw whose chance only rounds to 1, or a turn with no risk would never end.
      return { ranked: { ...choice, win, chances }, worth: after.stage === 'over' && win === 1 ? 2 : win };
    })
    .sort((a, b) => b.worth - a.worth)
    .map(({ ranked }) => ranked);
}
