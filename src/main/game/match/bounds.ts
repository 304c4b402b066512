import type { Profile } from '../../../shared/model/profile';
import type { StandingBounds } from '../../../shared/model/standingBounds';
import { exactlyNeeded } from './banking';
import { seatToPlay, type Standing } from './standing';

export function boundsOf({ turn, totals, end }: Profile): StandingBounds {
  const { floor = 0, after = 1 } = turn.farklePenalty ?? {};
  return {
    lowestScore: floor,
    mostFarkles: after - 1,
    mostTries: Math.max(0, (totals.barrel?.tries ?? 0) - 1),
    rounds: end.rounds,
    staysOn: turn.staysOnBoard && (turn.openingScore > 0 || turn.piggyback?.onBoardOnly === true),
    toBeat: turn.beatPrevious,
    offer: turn.piggyback && { stake: turn.piggyback.stake === 'all' ? null : turn.piggyback.stake },
  };
}

/** Below this, a bank that the seat to play may make adds just its points to its score. It can be ∞. */
export function plainBanksBelow(standing: Standing): number {
  const { barrel, resets } = standing.profile.totals;
  const { score } = seatToPlay(standing);
  let below = exactlyNeeded(standing);
  if (barrel && barrel.at > score) below = Math.min(below, barrel.at - score);
  for (const total of resets) if (total > score) below = Math.min(below, total - score);
  return below;
}
