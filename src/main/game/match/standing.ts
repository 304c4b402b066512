import type { Profile } from '../../../shared/model/profile';
import { seatAt, seatToPlay, type MatchState } from './state';

/** The least that a player with this score may bank. */
export function minimumBank({ turn }: Profile, score: number): number {
  return score > 0 ? turn.minimumBank : Math.max(turn.minimumBank, turn.openingScore);
}

export function minimumOfTurn(state: MatchState): number {
  return minimumBank(state.profile, seatToPlay(state).score);
}

/** The least bank that makes these points: a player who needs 1,301 needs 1,350, since no turn scores 1,301. */
export function leastBankFor(state: MatchState, points: number): number {
  const { step } = state.scoring;
  return Math.ceil(Math.max(points, minimumOfTurn(state)) / step) * step;
}

/** What a Farkle now would take off the score of the seat to play. */
export function penaltyOfFarkle(state: MatchState): number {
  const penalty = state.profile.turn.farklePenalty;
  const { score, farkles } = seatToPlay(state);
  if (!penalty || state.stage === 'play-off' || farkles + 1 < penalty.after) return 0;
  return Math.max(0, Math.min(penalty.points, score - penalty.floor));
}

/** The highest score among the others who can still win, or −∞ for a player alone. */
export function bestRivalScore(state: MatchState): number {
  let best = -Infinity;
  for (const seat of state.contenders) if (seat !== state.turn.seat) best = Math.max(best, seatAt(state, seat).score);
  return best;
}

/** In a last round or a play-off, what this turn must bank to lead alone. */
export function pointsToLead(state: MatchState): number | null {
  if (state.stage !== 'last-round' && state.stage !== 'play-off') return null;
  return bestRivalScore(state) + 1 - seatToPlay(state).score;
}

/** What this turn must bank to win outright and at once, or null where others would still have a turn. */
export function pointsToWin(state: MatchState): number | null {
  if (state.stage !== 'open') return state.waiting.length === 0 ? pointsToLead(state) : null;
  const { mode, target } = state.profile.end;
  const { contenders, turn } = state;
  const closesRound = mode === 'equal-turns' && contenders[contenders.length - 1] === turn.seat;
  const endsAtOnce = mode === 'first-to-target' || closesRound || contenders.length === 1;
  return endsAtOnce ? target - seatToPlay(state).score : null;
}
