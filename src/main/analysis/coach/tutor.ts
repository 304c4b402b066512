import type { Warning } from '../../../shared/model/hint';
import type { Decision } from '../../../shared/model/match';
import type { MatchState } from '../../game/match/state';
import type { Judge } from '../judge/judge';
import { gradeOf } from '../review/grading';
import { parOf, valuationOf } from '../review/valuation';
import { sameMove } from '../turn/legalMoves';
import { advisedOrder, hinted, measureOf } from './hint';
import { reasonFor } from './reason';

/** At a full table, or far behind, there is little chance to give away: a fifth of it is costly too, unless it is tiny. */
const COSTLY_SHARE = 0.2;
const TINY = 0.005;

/** Speaks up for any move that the review would mark. Null for a sound move, or one that is not legal. */
export function warningFor(judge: Judge, state: MatchState, decision: Decision): Warning | null {
  const ranked = advisedOrder(judge, state);
  const [best] = ranked;
  const made = sameMove(state, ranked, decision);
  if (!best || !made) return null;

  const { exact, measure } = measureOf(judge, state);
  const cost = best.value - made.value;
  const costly = measure === 'win' && cost >= Math.max(TINY, COSTLY_SHARE * best.value);
  const loss = measure === 'turns' ? cost * parOf(state) : cost;
  if (!costly && !gradeOf(loss, valuationOf(judge, state))) return null;
  const reason = reasonFor(state, best, made);
  return { exact, measure, made: hinted(state, made, best), best: hinted(state, best, best), reason };
}
