import type { Decision } from '../../../shared/model/match';
import { orRefuse } from '../../../shared/model/result';
import type { Grade, GradedChoice, ReplayPoint, Slip } from '../../../shared/model/review';
import { placesOf } from '../../game/dice/hand';
import { apply } from '../../game/match/apply';
import { seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { describeDecision, facesKept } from '../../game/view/narrate';
import { wins } from '../coach/keepReasons';
import { reasonFor } from '../coach/reason';
import { decisionOf, legalMoves, sameMove, type LegalMove } from '../turn/legalMoves';
import type { Valuation } from './valuation';

export function gradeOf(loss: number, { whole }: Pick<Valuation, 'whole'>): Grade | null {
  const share = loss / whole;
  if (share >= 0.06) return 'blunder';
  if (share >= 0.03) return 'mistake';
  return share >= 0.015 ? 'doubtful' : null;
}

/** What the decision that led from one state to the other gave away. */
export function lossOf(valuation: Valuation, best: number, made: number, after: MatchState): number {
  // Points past the target are worth nothing to a player alone.
  if (valuation.unit === 'points' && after.stage === 'over' && after.profile.end.rounds === null) return 0;
  // Two choices of equal worth can differ in their last digits.
  return best - made > 1e-12 * valuation.whole ? best - made : 0;
}

/** A decision beside the best one, if it gave enough away to be graded. */
export function slipOf(valuation: Valuation, state: MatchState, decision: Decision, position: ReplayPoint): Slip[] {
  const { round, turn } = state;
  const most = valuation.valuesIn(state)[turn.seat] ?? 0;
  // Die by die, so that a puzzle can grade whichever of two equal dice is picked.
  const moves = legalMoves(state, 'every')
    .map((move) => ({ ...move, graded: graded(valuation, state, move, most) }))
    .sort((a, b) => a.graded.loss - b.graded.loss);
  const sameDice = moves.filter(
    ({ dice }) => !('dice' in decision) || dice.every((die) => decision.dice.includes(die)),
  );
  const made = sameMove(state, sameDice, decision);
  const [best] = moves;
  if (!made?.graded.grade || !best) return [];
  return [
    {
      position,
      seat: turn.seat,
      round,
      thrown: (turn.thrown?.faces ?? []).map((face, index) => ({ die: placesOf(turn.hand)[index] ?? 0, face })),
      made: { ...made.graded, grade: made.graded.grade },
      best: best.graded,
      reason: reasonFor(state, best, made),
      fault: badgeFault(state, made, best),
      choices: moves.map((move) => move.graded),
    },
  ];
}

function graded(valuation: Valuation, state: MatchState, move: LegalMove, most: number): GradedChoice {
  const { dice, then, badge, stake } = move;
  const decision = decisionOf(move);
  const after = orRefuse(apply(state, decision));
  const loss = lossOf(valuation, most, valuation.valuesIn(after)[state.turn.seat] ?? 0, after);
  const [faces, text] = [facesKept(state, move), describeDecision(state, decision)];
  return { decision, dice, then, ...(badge && { badge }), faces, stake, text, loss, grade: gradeOf(loss, valuation) };
}

function badgeFault(state: MatchState, made: LegalMove, best: LegalMove): string | null {
  const name = seatToPlay(state).badge?.name;
  if (!made.badge) return best.badge ? `Missed the moment for ${name}` : null;
  if (best.badge) return made.keep ? null : `Used ${name} on the wrong dice`;
  return wins(state, best) ? `Used ${name} for nothing` : `Used ${name} too early`;
}
