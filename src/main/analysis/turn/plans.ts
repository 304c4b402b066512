import { LRUCache } from 'lru-cache';
import { banked, barInTurn } from '../../game/match/banking';
import { graphOf } from '../../game/turn/graph';
import { trustedBank, type TurnRules } from '../../game/turn/rules';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { PointsPlan } from './pointsPlan';
import { keepsInTurn } from './shortcuts';

const plans = new WeakMap<TurnGraph, LRUCache<number, PointsPlan>>();

/**
 * A turn by the rules of the turn alone: as for a player who is on the board, far from the target, with no penalty.
 * No bank counts that is less than `least`.
 */
export function usualPlan(rules: TurnRules, least: number = 0): PointsPlan {
  const graph = graphOf(rules, keepsInTurn(rules.profile));
  let known = plans.get(graph);
  if (!known) plans.set(graph, (known = new LRUCache({ max: 64 })));
  let plan = known.get(least);
  if (plan) return plan;
  plan = new PointsPlan(graph, {
    minimum: Math.max(least, trustedBank(rules).minimum),
    pointsOf(stop, stake) {
      if (stop.kind !== 'bank') return 0;
      const points = banked(stop, stake);
      return points >= least && !barInTurn(rules.profile, stop, stake) ? points : stop.last ? 0 : -Infinity;
    },
  });
  known.set(least, plan);
  return plan;
}
