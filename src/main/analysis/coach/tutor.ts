import type { Warning } from '../../../shared/model/hint';
import type { Choice } from '../../../shared/model/match';
import { choicesOf } from '../../game/match/choices';
import type { MatchState } from '../../game/match/state';
import type { Judge } from '../judge/judge';
import { gradeOf } from '../review/grading';
import { chanceYardstick, pointsYardstick } from '../review/yardstick';
import { hintFor, sameChoice } from './hint';
import { reasonFor } from './reason';

/** At a full table, or far behind, there is little chance to give away: a fifth of it is costly too, unless it is tiny. */
const COSTLY_SHARE = 0.2;
const TINY = 0.005;

/** Speaks up for any move that the review would mark. Null for a sound move, or one that is not legal. */
export function warningFor(judge: Judge, state: MatchState, choice: Choice): Warning | null {
  const hint = hintFor(judge, state);
  const best = hint?.choices[0];
  const made = hint && sameChoice(state, hint.choices, choice);
  if (!hint || !best || !made) return null;

  const { exact, measure } = hint;
  const graded = gradeOf(made.cost, measure === 'win' ? chanceYardstick(judge) : pointsYardstick(state));
  if (!graded && !(measure === 'win' && made.cost >= Math.max(TINY, COSTLY_SHARE * best.value))) return null;

  const legal = choicesOf(state);
  const better = sameChoice(state, legal, best);
  const reason = better ? reasonFor(state, better, sameChoice(state, legal, made)) : hint.reason;
  return { exact, measure, made, best, reason };
}
