import type { LegalChoice } from '../../game/match/choices';
import { placesOf } from '../../game/dice/hand';
import type { Keep } from '../../game/scoring/scoring';
import type { MatchState } from '../../game/match/state';
import { bestBy, forPoints } from '../turn/forPoints';

/** A stake of this many mean turns is too big for even a novice to forget. */
const A_FORTUNE = 4;

/**
 * Sees only singles and dice of a kind, unless nothing else scores, and keeps all that it sees.
 * It throws on while it holds half of the dice or more, whatever is at stake.
 */
export function novice(state: MatchState): LegalChoice {
  const { enough, choices, minimum, plan, valueOf } = forPoints(state);
  if (enough) return enough;
  const seen = choices.filter(({ keep }) => isObvious(keep));
  const { keep, stake, left } = bestBy(seen.length > 0 ? seen : choices, (choice) => choice.stake);
  const fewDice = left !== 0 && placesOf(left).length < state.profile.dice / 2;
  const stops = stake >= minimum && (fewDice || stake >= A_FORTUNE * plan.meanTurn);
  const choice = bestBy(
    choices.filter((other) => other.keep === keep),
    ({ then }) => ((then === 'bank') === stops ? 1 : 0),
  );
  // Where its habit could never reach the minimum it takes advice, or a match of novices might not end.
  return valueOf(choice) > 0 ? choice : bestBy(choices, valueOf);
}

function isObvious({ combinations }: Keep): boolean {
  return combinations.every(({ faces }) => new Set(faces.filter((face) => face !== 'D')).size <= 1);
}
