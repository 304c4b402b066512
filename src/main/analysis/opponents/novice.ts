import { placesOf } from '../../game/dice/hand';
import type { MatchState } from '../../game/match/state';
import { bestBy, forPoints } from '../turn/forPoints';
import type { LegalMove } from '../turn/legalMoves';
import { beyondHabit, isPlainKeep } from './habits';

/** A stake of this many mean turns is too big for even a novice to forget. */
const A_FORTUNE = 4;

/**
 * Sees only singles and dice of a kind, unless nothing else scores, and keeps all that it sees. It throws on while it
 * holds half of the dice or more, whatever is at stake.
 */
export function novice(state: MatchState): LegalMove {
  const view = forPoints(state);
  const special = beyondHabit(view);
  if (special) return special;

  const { moves, minimum, plan, valueOf } = view;
  const keeps = moves.filter(isPlainKeep);
  const seen = keeps.filter(isObvious);
  const { keep, stake, left } = bestBy(seen.length > 0 ? seen : keeps, (move) => move.stake);
  const fewDice = left !== 0 && placesOf(left).length < state.profile.dice / 2;
  const stops = stake >= minimum && (fewDice || stake >= A_FORTUNE * plan.meanTurn);
  const habit = bestBy(
    keeps.filter((other) => other.keep === keep),
    ({ then }) => ((then === 'bank') === stops ? 1 : 0),
  );
  // Where its habit could never bank anything it takes advice, or a match of novices might not end.
  return valueOf(habit) > 0 ? habit : bestBy(moves, valueOf);
}

function isObvious({ keep }: LegalMove): boolean {
  return keep!.combinations.every(({ faces }) => new Set(faces.filter((face) => face !== 'D')).size <= 1);
}
