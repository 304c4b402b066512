import { graphOf } from '../turn/graph';
import { openingScoreOf } from './banking';
import { seatToPlay, type Standing } from './standing';
import type { MatchState } from './state';

/** The least that the seat to play may bank, as its turn begins. */
export function minimumOfTurn(standing: Standing): number {
  return Math.max(standing.profile.turn.minimumBank, openingScoreOf(standing));
}

/** The least bank that makes these points: a player who needs 1,301 needs 1,350, since no turn scores 1,301. */
export function leastBankFor(state: MatchState, points: number): number {
  const { step } = graphOf(seatToPlay(state));
  return Math.ceil(Math.max(points, minimumOfTurn(state)) / step) * step;
}
