import { afterStop, penaltyOfFarkle } from '../../game/match/endTurn';
import { pointsToWin } from '../../game/match/order';
import { bestRivalScore, seatAt, seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { isStuck, mayGetStuck } from '../../game/match/stuck';
import { graphOf } from '../../game/turn/graph';
import { bankedBy, legalMoves, type LegalMove } from './legalMoves';
import { movesOf, phaseNumber } from './moves';
import type { Plan } from './roughPlan';
import { pricesOfUses, worthPlanAt } from './worthPlans';

/** A decision, as it looks to someone who plays the turn for the most points on average. */
export interface PointsView {
  plan: Plan;
  moves: readonly LegalMove[];
  /** The least that is worth banking: the rules' minimum, or in a last turn the lead. */
  minimum: number;
  /** A bank that no throw can better, if there is one. */
  enough: LegalMove | undefined;
  /** What the turn adds to the score on average, less what the uses that it spends would have added later. */
  valueOf(move: LegalMove): number;
}

export function forPoints(state: MatchState): PointsView {
  const moves = legalMoves(state);
  const plan = worthPlanAt(state);
  const { minimum } = plan.terms;
  const enough = Math.max(1, pointsToWin(state) ?? enoughWithoutRisk(state, plan));
  const { uses } = state.turn.memory;
  const held = uses ? (pricesOfUses(state)[uses] ?? 0) : 0;
  return {
    plan,
    moves,
    minimum,
    enough: moves.find((move) => bankedBy(move) >= enough && plan.terms.pointsOf(move.stop!, move.stake) > 0),
    valueOf(move) {
      const { stake, next, stop, keep } = move;
      if (next) return plan.throwValue(stake, next) - held;
      const worth = plan.terms.pointsOf(stop!, stake) - held;
      // Stopping short of the lead, or where no turn can finish, is worth less than any throw, however hopeless.
      const useless = keep && (move.short || worth === -Infinity);
      return useless || leavesStuck(state, move) ? -penaltyOfFarkle(state, true) - held - 1 : worth;
    },
  };
}

/** Whether this bank leaves a score from which the target can never be reached. */
export function leavesStuck(state: MatchState, { stop, stake, short }: LegalMove): boolean {
  if (!stop || short || !mayGetStuck(state.profile)) return false;
  const seat = seatToPlay(state);
  const after = afterStop(state, stop, stake);
  if (after?.stage !== 'open') return false;
  return isStuck(seat, seatAt(after, state.turn.seat)) && !isStuck(seat, seat);
}

/** Where throwing on always pays, a turn has to stop somewhere: a whole target ahead of the field. */
function enoughWithoutRisk(state: MatchState, plan: Plan): number {
  if (plan.meanTurn !== Infinity && !plan.atLeast) return Infinity;
  return Math.max(0, bestRivalScore(state)) + state.profile.end.target - seatToPlay(state).score;
}

/** The chance that the throw after this move is a Farkle. */
export function riskOf(state: MatchState, { next }: LegalMove): number {
  const graph = graphOf(seatToPlay(state));
  return next ? movesOf(graph).farkle[phaseNumber(graph, next)]! : 0;
}

/** The first of the moves that are worth most. */
export function bestBy<Item>(moves: readonly Item[], worthOf: (move: Item) => number): Item {
  let best = moves[0];
  let most = -Infinity;
  for (const move of moves) {
    const worth = worthOf(move);
    if (!(worth > most)) continue;
    best = move;
    most = worth;
  }
  if (!best) throw new Error('There is nothing to decide.');
  return best;
}
