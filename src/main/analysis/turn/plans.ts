import { LRUCache } from 'lru-cache';
import { banked, barInTurn } from '../../game/match/banking';
import { graphOf } from '../../game/turn/graph';
import { trustedBank, type TurnRules } from '../../game/turn/rules';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { PointsPlan, type PointsTerms } from './pointsPlan';
import { keepsInTurn } from './shortcuts';

/** What the last doubling of a turn's length may change. The next would change about the square of that. */
const QUICK_TOLERANCE = 1e-3;

const plans = new WeakMap<TurnGraph, LRUCache<number, PointsPlan>>();

/**
 * A turn by the rules of the turn alone: as for a player who is on the board, far from the target, with no penalty.
 * No bank counts that is less than `least`.
 */
export function usualPlan(rules: TurnRules, least: number = 0): PointsPlan {
  const graph = graphOf(rules, keepsInTurn(rules.profile));
  let known = plans.get(graph);
  if (!known) plans.set(graph, (known = new LRUCache({ max: 64 })));
  if (!known.has(least)) known.set(least, new PointsPlan(graph, usualTerms(rules, least)));
  return known.get(least)!;
}

/** The same, with only so many digits right as a screen shows. */
export function quickUsualPlan(rules: TurnRules): PointsPlan {
  return new PointsPlan(graphOf(rules, keepsInTurn(rules.profile)), usualTerms(rules, 0), QUICK_TOLERANCE);
}

function usualTerms(rules: TurnRules, least: number): PointsTerms {
  return {
    minimum: Math.max(least, trustedBank(rules).minimum),
    pointsOf(stop, stake) {
      if (stop.kind !== 'bank') return 0;
      const points = banked(stop, stake);
      return points >= least && !barInTurn(rules.profile, stop, stake) ? points : stop.last ? 0 : -Infinity;
    },
  };
}
