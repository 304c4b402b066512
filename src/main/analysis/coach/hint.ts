import type { Hint, HintedChoice } from '../../../shared/model/hint';
import { capitalised, formatPoints } from '../../../shared/text/words';
import { mustDecide } from '../../game/match/choices';
import type { MatchState } from '../../game/match/state';
import { throwLabel } from '../../game/view/actions';
import { describeDecision } from '../../game/view/narrate';
import { rankAlone, type ValuedMove } from '../judge/alone';
import type { Judge } from '../judge/judge';
import { perfectOrder } from '../opponents/perfect';
import { soloGoalOf } from '../solver/general/goal';
import { forPoints } from '../turn/forPoints';
import { bankedBy, decisionOf, type LegalMove } from '../turn/legalMoves';
import { changePhrase, facesNamed } from './phrases';
import { reasonFor } from './reason';

/** Every legal move, in the order in which the coach advises them. Its value is in the hint's measure. */
export function advisedOrder(judge: Judge, state: MatchState): ValuedMove[] {
  if (!mustDecide(state)) return [];
  if (state.seats.length === 1) return rankAlone(judge, state);
  return perfectOrder(judge, state).map((move) => ({ ...move, value: move.win }));
}

/** The moves that are open, ranked, with the reason for the best. Null where there is nothing to decide. */
export function hintFor(judge: Judge, state: MatchState): Hint | null {
  const ranked = advisedOrder(judge, state);
  const [best] = ranked;
  if (!best) return null;
  return {
    ...measureOf(judge, state),
    choices: ranked.map((move) => hinted(state, move, best)),
    reason: reasonFor(state, best, temptingOther(best, ranked)),
  };
}

export function measureOf(judge: Judge, state: MatchState): Pick<Hint, 'exact' | 'measure'> {
  if (state.seats.length > 1) return { exact: judge.exact, measure: 'win' };
  if (judge.alone) return { exact: true, measure: soloGoalOf(state.profile) };
  // What a use is worth later rests on a guess of how long the match will last.
  return { exact: forPoints(state).plan.exact && !state.turn.memory.uses, measure: 'points' };
}

/** What a player is most likely to do instead: leave the badge be, keep all that scores, or decide the other way. */
function temptingOther(best: ValuedMove, ranked: readonly ValuedMove[]): ValuedMove | undefined {
  const others = ranked.slice(1);
  const plain = others.filter(({ keep, badge }) => keep && !badge);
  if (best.badge || !best.keep) return plain[0] ?? others.find(({ other }) => other?.type === 'pass') ?? others[0];
  const most = Math.max(...plain.map(({ stake }) => stake));
  return (
    plain.find(({ then, stake }) => then === best.then && stake === most && stake > best.stake) ??
    plain.find(({ then }) => then !== best.then) ??
    others[0]
  );
}

export function hinted(state: MatchState, move: ValuedMove, best: ValuedMove): HintedChoice {
  const { dice, then, badge, stake, value } = move;
  return {
    decision: decisionOf(move),
    dice,
    then,
    ...(badge && { badge }),
    faces: facesNamed(state, move),
    stake,
    action: actionOf(state, move),
    value,
    cost: Math.max(0, best.value - value),
  };
}

function actionOf(state: MatchState, move: LegalMove): string {
  const { other, next, short, badge } = move;
  if (other?.type === 'change') return capitalised(changePhrase(state, move));
  if (other) return describeDecision(state, other);
  const action = next ? throwLabel(next) : short ? 'End the turn' : `Bank ${formatPoints(bankedBy(move))}`;
  return badge ? `${action} with the badge` : action;
}
