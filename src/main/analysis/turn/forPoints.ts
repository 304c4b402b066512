import { choicesOf, type LegalChoice } from '../../game/match/choices';
import { bestRivalScore } from '../../game/match/standing';
import { penaltyOfFarkle } from '../../game/match/endTurn';
import { pointsToWin } from '../../game/match/order';
import { seatToPlay, type MatchState } from '../../game/match/state';
import { graphOf } from '../../game/turn/graph';
import { movesOf, phaseNumber } from './moves';
import { planAt } from './plans';
import type { PointsPlan } from './pointsPlan';

/** The throw on the table, as it looks to someone who plays the turn for the most points on average. */
export interface PointsView {
  plan: PointsPlan;
  choices: readonly LegalChoice[];
  /** The least that is worth banking: the rules' minimum, or in a last turn the lead. */
  minimum: number;
  /** A bank that no throw can better, if there is one. */
  enough: LegalChoice | undefined;
  /** The mean points at the turn's end. */
  valueOf(choice: LegalChoice): number;
}

export function forPoints(state: MatchState): PointsView {
  const choices = choicesOf(state);
  const farkleCost = penaltyOfFarkle(state);
  const plan = planAt(seatToPlay(state), state, farkleCost);
  const { minimum } = plan.terms;
  const enough = pointsToWin(state) ?? enoughWithoutRisk(state, plan);
  return {
    plan,
    choices,
    minimum,
    enough: choices.find(({ then, stake, short }) => then === 'bank' && stake >= enough && !short),
    valueOf({ stake, next }) {
      if (next) return plan.throwValue(stake, next);
      // Stopping short of the lead is worth less than any throw, however hopeless.
      return stake >= minimum ? stake : -farkleCost - 1;
    },
  };
}

/** Where throwing on always pays, a turn has to stop somewhere: a whole target ahead of the field. */
function enoughWithoutRisk(state: MatchState, plan: PointsPlan): number {
  if (plan.exact && plan.meanTurn !== Infinity) return Infinity;
  return Math.max(0, bestRivalScore(state)) + state.profile.end.target - seatToPlay(state).score;
}

/** The chance that the throw after this choice loses the turn. */
export function riskOf(state: MatchState, { next }: LegalChoice): number {
  const graph = graphOf(seatToPlay(state));
  return next ? movesOf(graph).farkle[phaseNumber(graph, next)]! : 0;
}

/** The first of the choices that are worth most. */
export function bestBy<Item>(choices: readonly Item[], worthOf: (choice: Item) => number): Item {
  let best = choices[0];
  let most = -Infinity;
  for (const choice of choices) {
    const worth = worthOf(choice);
    if (worth > most) [best, most] = [choice, worth];
  }
  if (!best) throw new Error('There is no throw on the table to choose from.');
  return best;
}
