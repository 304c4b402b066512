import { greatestDivisor } from '../scoring/greatestDivisor';
import { graphOf } from '../turn/graph';
import { exactlyNeeded, highestBarOf } from './banking';
import { seatToPlay, type Standing } from './standing';
import type { MatchState } from './state';

/** The least that the seat to play may bank, as its turn begins. */
export function minimumOfTurn(standing: Standing): number {
  const minimum = Math.max(standing.profile.turn.minimumBank, highestBarOf(standing)?.needs ?? 0);
  return Math.min(minimum, exactlyNeeded(standing));
}

/** The least bank that makes these points: a player who needs 1,301 needs 1,350, since no turn scores 1,301. */
export function leastBankFor(state: MatchState, points: number): number {
  const { step } = graphOf(seatToPlay(state));
  const { bankMultiple } = state.profile.turn;
  const unit = (step * bankMultiple) / greatestDivisor(step, bankMultiple);
  return Math.min(Math.ceil(Math.max(points, minimumOfTurn(state)) / unit) * unit, exactlyNeeded(state));
}
