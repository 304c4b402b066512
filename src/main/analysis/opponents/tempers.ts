import type { LegalChoice } from '../../game/match/choices';
import { bestRivalScore } from '../../game/match/standing';
import { seatToPlay, type MatchState } from '../../game/match/state';
import { bestBy, forPoints, riskOf } from '../turn/forPoints';

/** Losing a stake hurts it five times as much as the points are worth. */
export function cautious(state: MatchState): LegalChoice {
  return weighingLoss(state, 5);
}

/** It feels a third of the risk, and less still when it has losses to chase. */
export function reckless(state: MatchState): LegalChoice {
  return weighingLoss(state, bestRivalScore(state) > seatToPlay(state).score ? 0.25 : 0.35);
}

/** Plays for points, but weighs the loss of the stake on the next throw at `lossWeight` times its true cost. */
function weighingLoss(state: MatchState, lossWeight: number): LegalChoice {
  const { enough, choices, minimum, valueOf } = forPoints(state);
  // Points that could not be banked yet do not feel like one's own.
  const owned = Math.max(0, ...choices.map(({ stake }) => (stake >= minimum ? stake : 0)));
  return (
    enough ??
    bestBy(choices, (choice) => {
      const atStake = lossWeight > 1 ? owned : Math.min(owned, choice.stake);
      const felt = valueOf(choice) - (lossWeight - 1) * riskOf(state, choice) * atStake;
      // However frightening, a throw beats giving the turn up.
      return choice.then === 'bank' && choice.stake < minimum ? -Infinity : felt;
    })
  );
}
