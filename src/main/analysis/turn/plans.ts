import { barInTurn } from '../../game/match/banking';
import { outcomeOf, penaltyOfFarkle } from '../../game/match/endTurn';
import { minimumOfTurn } from '../../game/match/needs';
import { pointsToLead } from '../../game/match/order';
import type { Standing } from '../../game/match/standing';
import { graphOf } from '../../game/turn/graph';
import { trustedBank, type TurnRules } from '../../game/turn/rules';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { PointsPlan, type PointsTerms } from './pointsPlan';

const PLANS_KEPT = 512;
// A match asks for the same few plans again and again. A plain map is used because a simulation asks at every throw.
const plans = new WeakMap<TurnGraph, Map<number, PointsPlan>>();

/** A turn by the rules of the turn alone: as for a player who is on the board, far from the target, with no penalty. */
export function usualPlan(rules: TurnRules): PointsPlan {
  return remembered(graphOf(rules), -1, () => ({
    minimum: trustedBank(rules).minimum,
    pointsOf(stop, stake) {
      if (stop.kind !== 'bank') return 0;
      return !barInTurn(rules.profile, stop, stake) ? stake : stop.last ? 0 : -Infinity;
    },
  }));
}

/** The turn of the seat to play. In a last turn, a bank that falls short of the lead counts as lost. */
export function planAt(rules: TurnRules, standing: Standing, lossCost: number = penaltyOfFarkle(standing)): PointsPlan {
  const minimum = Math.max(minimumOfTurn(standing), pointsToLead(standing) ?? 0);
  return remembered(graphOf(rules), minimum + lossCost * 2 ** 32, () => ({
    minimum,
    pointsOf(stop, stake) {
      const outcome = outcomeOf(standing, stop, stake);
      if (outcome === 'bank' && stake >= minimum) return stake;
      return stop.kind !== 'bank' || stop.last ? 0 - lossCost : -Infinity;
    },
  }));
}

function remembered(graph: TurnGraph, key: number, termsOf: () => PointsTerms): PointsPlan {
  let known = plans.get(graph);
  if (!known || known.size >= PLANS_KEPT) plans.set(graph, (known = new Map<number, PointsPlan>()));
  let plan = known.get(key);
  if (!plan) known.set(key, (plan = new PointsPlan(graph, termsOf())));
  return plan;
}
