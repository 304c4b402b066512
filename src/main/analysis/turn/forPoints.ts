import { choicesOf, type LegalChoice } from '../../game/match/choices';
import { bestRivalScore } from '../../game/match/standing';
import { minimumOfTurn } from '../../game/match/needs';
import { penaltyOfFarkle } from '../../game/match/endTurn';
import { pointsToLead, pointsToWin } from '../../game/match/order';
import { seatToPlay, type MatchState } from '../../game/match/state';
import { hasBonusThrow } from './ruleNames';
import { planFor, type TurnPlan } from './turnPlan';
import { turnTableOf } from './turnTable';

/** The throw on the table, as it looks to someone who plays the turn for the most points on average. */
export interface PointsView {
  plan: TurnPlan;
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
  const { set } = seatToPlay(state);
  const { hotDice } = state.profile.turn;
  const minimum = Math.max(minimumOfTurn(state), pointsToLead(state) ?? 0);
  const farkleCost = penaltyOfFarkle(state);
  const plan = planFor(state.scoring, set, { hotDice, minimum, farkleCost });
  const enough = pointsToWin(state) ?? enoughWithoutRisk(state, plan);
  return {
    plan,
    choices,
    minimum,
    enough: choices.find(({ then, stake, short }) => then === 'bank' && stake >= enough && !short),
    valueOf({ then, stake, left }) {
      // Stopping short of the lead is worth less than any throw, however hopeless.
      if (then === 'bank') return stake >= minimum ? stake : -farkleCost - 1;
      return left === 0 && hasBonusThrow(hotDice) ? plan.bonusValue(stake) : plan.throwValue(stake, left || set.full);
    },
  };
}

/** Where throwing on always pays, a turn has to stop somewhere: a whole target ahead of the field. */
function enoughWithoutRisk(state: MatchState, plan: TurnPlan): number {
  if (plan.exact && plan.meanTurn !== Infinity) return Infinity;
  return Math.max(0, bestRivalScore(state)) + state.profile.end.target - seatToPlay(state).score;
}

/** The chance that the throw after this choice loses the turn. */
export function riskOf(state: MatchState, { then, left }: LegalChoice): number {
  if (then === 'bank' || (left === 0 && state.profile.turn.hotDice === 'safe-bonus-roll')) return 0;
  const { set } = seatToPlay(state);
  const { hands, indexOf } = turnTableOf(state.scoring, set);
  return Math.min(1, hands[indexOf[left || set.full] ?? 0]?.farkle ?? 0);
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
