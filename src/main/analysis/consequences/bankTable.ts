import type { HandFigures } from '../../../shared/protocol/channels/editor';
import { MAX_POINTS } from '../../../shared/model/profile';
import { canShow } from '../../game/dice/dice';
import { placesOf } from '../../game/dice/hand';
import { farkleChance, phaseIndex } from '../../game/turn/graph';
import type { Phase, Stop } from '../../game/turn/phase';
import { firstPhase, landingAfter, type TurnRules } from '../../game/turn/rules';
import type { Keep } from '../../game/scoring/scoring';
import type { PointsPlan } from '../turn/pointsPlan';

/** Stands for a keep that no rule takes notice of. */
const PLAIN_KEEP: Keep = { tally: 0, size: 0, points: 0, combinations: [] };
/** So many stakes in a row are tried for one that may be banked. */
const TRIES = 1000;

/** The risk of each hand, and when to bank instead of throwing it. The full set stands for hot dice. */
export function bankTableOf(rules: TurnRules, plan: PointsPlan): HandFigures[] {
  const { graph } = plan;
  const first = firstPhase(rules);
  const rows = new Map<number, HandFigures>();
  for (let hand = first.hand; hand > 0; hand--) {
    const fresh = phaseIndex(graph, { ...first, hand });
    if (rows.has(fresh)) continue;
    const { next, stop } = landingAfter(rules, first, PLAIN_KEEP, hand === first.hand ? 0 : hand);
    const dice = placesOf(hand).map((place) => rules.set.dice[place]!);
    rows.set(fresh, {
      dice: dice.length,
      heads: dice.filter((die) => canShow(die, 'D')).length,
      farkle: farkleChance(graph, fresh),
      bankFrom: next ? stop && leastStakeToBank(plan, next, stop) : 0,
    });
  }
  return [...rows.values()].sort((a, b) => b.dice - a.dice || b.heads - a.heads);
}

/** What throwing gains shrinks as the stake grows, so the stake at which it stops paying can be found by halving. */
function leastStakeToBank(plan: PointsPlan, next: Phase, stop: Stop): number | null {
  const { graph, terms, meanTurn } = plan;
  const { step } = graph;
  function allowedFrom(row: number): number {
    for (let at = row; at < row + TRIES; at++) if (terms.pointsOf(stop, at * step) > 0) return at * step;
    return Infinity;
  }
  let low = Math.max(1, Math.ceil(terms.minimum / step));
  const phase = phaseIndex(graph, next);
  if (meanTurn === Infinity || allowedFrom(low) === Infinity || phase < 0 || farkleChance(graph, phase) === 0) {
    return null;
  }
  const banks = (row: number): boolean => allowedFrom(row) >= plan.throwValue(allowedFrom(row), next);
  let high = low;
  for (; !banks(high); high *= 2) {
    if (high * step > Math.max(MAX_POINTS, 1000 * meanTurn)) return null;
    low = high + 1;
  }
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (banks(middle)) high = middle;
    else low = middle + 1;
  }
  return allowedFrom(high);
}
