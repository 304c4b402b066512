import { seatToPlay, type MatchState } from '../../game/match/state';
import { choicesOf } from '../../game/match/choices';
import { apply } from '../../game/match/apply';
import { orRefuse } from '../../../shared/model/result';
import type { Review } from '../../../shared/model/review';
import { chancesIn, type Judge } from '../judge/judge';
import { planAt, usualPlan } from '../turn/plans';

/** What a review measures positions with. */
export interface Yardstick {
  exact: boolean;
  unit: Review['unit'];
  /** How much of the unit weighs as much as the whole match, for grading. */
  whole: number;
  /** Every seat's value. A throw on the table counts at its best choice. */
  valuesIn(state: MatchState): readonly number[];
}

/** In a usual match a mean turn moves the chance of winning by about a tenth. */
const MEAN_TURNS_IN_A_WHOLE = 10;

export function chanceYardstick(judge: Judge): Yardstick {
  return { exact: judge.exact, unit: 'chance', whole: 1, valuesIn: (state) => chancesIn(judge, state) };
}

/** For a player alone: the points by which they are ahead of a mean turn in every round. */
export function pointsYardstick(start: MatchState): Yardstick {
  const usual = usualPlan(seatToPlay(start));
  const par = Math.min(usual.meanTurn, start.profile.end.target);

  function valueIn(state: MatchState): number {
    const { score } = seatToPlay(state);
    const { stake, thrown } = state.turn;
    if (thrown) {
      const after = choicesOf(state).map(({ dice, then }) => orRefuse(apply(state, { type: 'keep', dice, then })));
      return Math.max(...after.map(valueIn));
    }
    if (state.stage === 'over') return score - par * state.round;
    if (stake === 0) return score - par * (state.round - 1);
    return score + planAt(seatToPlay(state), state).throwValue(stake, state.turn) - par * state.round;
  }

  return {
    exact: usual.exact && usual.meanTurn !== Infinity,
    unit: 'points',
    whole: MEAN_TURNS_IN_A_WHOLE * Math.max(par, 1),
    valuesIn: (state) => [valueIn(state)],
  };
}
