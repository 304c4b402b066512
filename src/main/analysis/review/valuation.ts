import { orRefuse } from '../../../shared/model/result';
import type { Review } from '../../../shared/model/review';
import { apply } from '../../game/match/apply';
import { decisionsOf } from '../../game/match/choices';
import { seatToPlay, turnHasBegun, type MatchState } from '../../game/match/state';
import { chancesIn, type Judge } from '../judge/judge';
import { plainMeanTurn, pricesOfUses, turnsAhead, worthPlanAt } from '../turn/worthPlans';

/** What a review measures positions in. */
export interface Valuation {
  exact: boolean;
  unit: Review['unit'];
  /** How much of the unit weighs as much as the whole match, for grading. */
  whole: number;
  /** Every seat's value. A decision that is open counts at its best. */
  valuesIn(state: MatchState): readonly number[];
}

/** In a usual match a mean turn moves the chance of winning by about a tenth. */
const MEAN_TURNS_IN_A_WHOLE = 10;

export function valuationOf(judge: Judge, state: MatchState): Valuation {
  if (state.seats.length === 1) return valuationInPoints(state);
  return { exact: judge.exact, unit: 'chance', whole: 1, valuesIn: (position) => chancesIn(judge, position) };
}

/** For a player alone: the points by which they are ahead of a mean turn in every round. */
function valuationInPoints(start: MatchState): Valuation {
  const seat = seatToPlay(start);
  const usual = worthPlanAt(start);
  const par = Math.min(plainMeanTurn(seat), start.profile.end.target);

  function valueIn(state: MatchState, turned = new Map<string, number>()): number {
    const { score, uses } = seatToPlay(state);
    if (state.stage === 'over') return score - par * state.round;
    const { stake, thrown, memory } = state.turn;
    const decisions = decisionsOf(state);
    if (decisions.length > 0) {
      // Turning dice one after another comes to the same throw in many orders.
      const key = `${state.round} ${score} ${thrown?.faces.join()} ${memory.uses} ${JSON.stringify(state.turn.offer)}`;
      const value =
        turned.get(key) ?? Math.max(...decisions.map((made) => valueIn(orRefuse(apply(state, made)), turned)));
      turned.set(key, value);
      return value;
    }
    if (turnHasBegun(state)) return score + worthPlanAt(state).throwValue(stake, state.turn) - par * state.round;
    return score + (uses ? pricesOfUses(state, turnsAhead(state) + 1)[uses]! : 0) - par * (state.round - 1);
  }

  return {
    exact: usual.exact && usual.meanTurn !== Infinity && !seat.uses,
    unit: 'points',
    whole: MEAN_TURNS_IN_A_WHOLE * Math.max(par, 1),
    valuesIn: (state) => [valueIn(state)],
  };
}
