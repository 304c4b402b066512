import { targetOf, type Profile } from '../../../../shared/model/profile';
import { seatAt, winShares, type Standing } from '../../../game/match/standing';
import { outOfReach } from '../limits';

// Rivals play for their chance of winning. A player alone plays for the fewest turns, or with no target for the most
// points. A standing is then worth what is still to come: the points, or the turns counted below zero.

export type SoloGoal = 'turns' | 'total';

export function soloGoalOf(profile: Profile): SoloGoal {
  return targetOf(profile) === null ? 'total' : 'turns';
}

/** For a player alone it is far too low. If it were too high, never finishing would look best. */
export function firstGuess(seats: number): number {
  return seats > 1 ? 1 / seats : -1000;
}

/** What a match that is over is worth to each seat. */
export function finalWorth(standing: Standing): number[] {
  if (standing.seats.length > 1) return winShares(standing);
  if (standing.stuck) throw outOfReach('a player can get stuck short of the target');
  return [0];
}

/** What a turn adds to the worth of the standing that follows it. */
export function gainOf(before: Standing, after: Standing): number {
  if (before.seats.length > 1) return 0;
  return soloGoalOf(before.profile) === 'turns' ? -1 : seatAt(after, 0).score - seatAt(before, 0).score;
}
