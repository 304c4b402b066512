import { targetOf } from '../../../shared/model/profile';
import type { Review } from '../../../shared/model/review';
import { seatToPlay } from '../../game/match/standing';
import { turnHasBegun, type MatchState } from '../../game/match/state';
import { atBest, solvedWorth } from '../judge/alone';
import { chancesIn, type Judge } from '../judge/judge';
import { soloGoalOf } from '../solver/general/goal';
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
  if (state.seats.length > 1) {
    return { exact: judge.exact, unit: 'chance', whole: 1, valuesIn: (position) => chancesIn(judge, position) };
  }
  const { exact, valueIn } = judge.alone ? bySolution(judge.alone, state) : byTurns(state);
  const whole = MEAN_TURNS_IN_A_WHOLE * Math.max(parOf(state), 1);
  return { exact, unit: 'points', whole, valuesIn: (position) => [valueIn(position)] };
}

/** The points that one turn of a player alone counts for. */
export function parOf(state: MatchState): number {
  return Math.min(plainMeanTurn(seatToPlay(state)), targetOf(state.profile) ?? Infinity);
}

interface InPoints {
  exact: boolean;
  valueIn(state: MatchState): number;
}

/** The points by which a player is ahead of perfect play from `start`, with each turn saved counted at par. */
function bySolution(alone: NonNullable<Judge['alone']>, start: MatchState): InPoints {
  const worthOf = solvedWorth(alone, start.round);
  const [first, scale] = [worthOf(start), soloGoalOf(start.profile) === 'turns' ? parOf(start) : 1];
  return { exact: true, valueIn: (state) => scale * (worthOf(state) - first) };
}

/** The points by which a player is ahead of a mean turn in every round. */
function byTurns(start: MatchState): InPoints {
  const par = parOf(start);
  const valueIn = atBest((state) => {
    const { score, uses } = seatToPlay(state);
    if (state.stage === 'over') return score - par * state.round;
    if (turnHasBegun(state))
      return score + worthPlanAt(state).throwValue(state.turn.stake, state.turn) - par * state.round;
    return score + (uses ? pricesOfUses(state, turnsAhead(state) + 1)[uses]! : 0) - par * (state.round - 1);
  });
  const { exact, meanTurn } = worthPlanAt(start);
  return { exact: exact && meanTurn !== Infinity && !seatToPlay(start).uses, valueIn };
}
