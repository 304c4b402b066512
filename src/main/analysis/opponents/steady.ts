import { choicesOf, type LegalChoice } from '../../engine/choices';
import { bestRivalScore, minimumOfTurn, penaltyOfFarkle, pointsToLead, pointsToWin } from '../../engine/standing';
import { seatToPlay, type MatchState } from '../../engine/state';
import { hasBonusThrow } from '../../engine/turn';
import { planFor, type TurnPlan } from '../turnPlan';

/** Plays each turn for the most points on average. It takes a win, and in a last turn throws on until it leads. */
export function steady(state: MatchState): LegalChoice {
  const choices = choicesOf(state);
  const seat = seatToPlay(state);
  const minimum = Math.max(minimumOfTurn(state), pointsToLead(state) ?? 0);
  const farkleCost = penaltyOfFarkle(state);
  const plan = planFor(state.scoring, seat.set, { hotDice: state.profile.turn.hotDice, minimum, farkleCost });
  const enough = pointsToWin(state) ?? enoughWithoutRisk(state, plan);

  let best = choices[0];
  let bestValue = -Infinity;
  for (const choice of choices) {
    let value: number;
    if (choice.then === 'roll') {
      const bonus = choice.left === 0 && hasBonusThrow(state.profile.turn.hotDice);
      value = bonus ? plan.bonusValue(choice.stake) : plan.throwValue(choice.stake, choice.left || seat.set.full);
    } else if (choice.stake >= enough && !choice.short) {
      return choice;
    } else {
      // Stopping short of the lead is worth less than any throw, however hopeless.
      value = choice.stake >= minimum ? choice.stake : -farkleCost - 1;
    }
    if (value > bestValue) [best, bestValue] = [choice, value];
  }
  if (!best) throw new Error('There is no throw on the table to choose from.');
  return best;
}

/** Where throwing on always pays, a turn has to stop somewhere: a whole target ahead of the field. */
function enoughWithoutRisk(state: MatchState, plan: TurnPlan): number {
  if (plan.exact && plan.meanTurn !== Infinity) return Infinity;
  return Math.max(0, bestRivalScore(state)) + state.profile.end.target - seatToPlay(state).score;
}
