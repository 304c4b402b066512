import { bestRivalScore, seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { bestBy, forPoints, riskOf } from '../turn/forPoints';
import type { LegalMove } from '../turn/legalMoves';
import { beyondHabit, isPlainKeep } from './habits';

/** Losing a stake hurts it five times as much as the points are worth. */
export function cautious(state: MatchState): LegalMove {
  return weighingLoss(state, 5);
}

/** It feels a third of the risk, and less still when it has losses to chase. */
export function reckless(state: MatchState): LegalMove {
  return weighingLoss(state, bestRivalScore(state) > seatToPlay(state).score ? 0.25 : 0.35);
}

/** Plays for points, but weighs the loss of the stake on the next throw at `weight` times its true cost. */
function weighingLoss(state: MatchState, weight: number): LegalMove {
  const view = forPoints(state);
  const special = beyondHabit(view);
  if (special) return special;

  const { valueOf } = view;
  const moves = view.moves.filter(isPlainKeep);
  // Points that could not be banked to any good do not feel like one's own.
  const banks = moves.filter((move) => !move.next && valueOf(move) > 0);
  const owned = Math.max(0, ...banks.map(({ stake }) => stake));
  return bestBy(moves, (move) => {
    const value = valueOf(move);
    // However frightening, a throw beats giving the turn up.
    if (!move.next) return value <= 0 && owned > 0 ? -Infinity : value;
    return value - (weight - 1) * riskOf(state, move) * (weight > 1 ? owned : Math.min(owned, move.stake));
  });
}
