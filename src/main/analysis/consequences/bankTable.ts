import type { HandFigures } from '../../../shared/protocol/channels/editor';
import { FACES } from '../../../shared/model/dice';
import { MAX_POINTS } from '../../../shared/model/profile';
import { canShow } from '../../game/dice/dice';
import { forEachThrow } from '../../game/dice/everyThrow';
import { placesOf, type Hand } from '../../game/dice/hand';
import { countOf, tallyOfFace } from '../../game/scoring/tally';
import { farkleChance, phaseIndex } from '../../game/turn/graph';
import type { Phase, Stop } from '../../game/turn/phase';
import { firstPhase, landingAfter, offerOf, scoringIn, type TurnRules } from '../../game/turn/rules';
import type { Keep } from '../../game/scoring/scoring';
import type { PointsPlan } from '../turn/pointsPlan';
import { singlesAreSafe } from '../turn/shortcuts';

/** Stands for a keep that no rule takes notice of. */
const PLAIN_KEEP: Keep = { tally: 0, size: 0, points: 0, combinations: [] };
/** So many stakes in a row are tried for one that may be banked. */
const TRIES = 1000;
const SLOPE_ROWS = 8;
const MOST_LEAP = 1000;

/** The risk of each hand, and when to bank instead of throwing it. The full set stands for hot dice. */
export function bankTableOf(rules: TurnRules, plan: PointsPlan): HandFigures[] {
  const first = firstPhase(rules);
  return byHand(rules, (hand) => {
    const { next, stop } = landingAfter(rules, first, PLAIN_KEEP, hand === first.hand ? 0 : hand);
    return {
      farkle: farkleChance(plan.graph, phaseIndex(plan.graph, { ...first, hand })),
      bankFrom: next ? stop && leastStakeToBank(plan, next, stop) : 0,
    };
  });
}

/** The risks alone, which need no crawl of the turn. */
export function risksOf(rules: TurnRules): HandFigures[] {
  const first = firstPhase(rules);
  const { splitOf } = scoringIn(rules, first);
  const safe = singlesAreSafe(rules.profile) ? FACES.filter((face) => splitOf(tallyOfFace(face))) : [];
  return byHand(rules, (hand) => {
    let farkle = 0;
    forEachThrow(rules.set, hand, (_faces, chance, thrown) => {
      if (safe.some((face) => countOf(thrown, face) > 0)) return;
      if (offerOf(rules, { ...first, hand }, thrown).miss?.stop?.kind === 'farkle') farkle += chance;
    });
    return { farkle, bankFrom: null };
  });
}

/** A row for each hand that differs from the others, the largest first. */
function byHand({ set }: TurnRules, figuresOf: (hand: Hand) => Omit<HandFigures, 'dice' | 'heads'>): HandFigures[] {
  const rows = new Map<string, HandFigures>();
  for (let hand = set.full; hand > 0; hand--) {
    const dice = placesOf(hand).map((place) => set.dice[place]!);
    const kinds = dice.map(({ kind }) => kind).join();
    if (rows.has(kinds)) continue;
    rows.set(kinds, { dice: dice.length, heads: dice.filter((die) => canShow(die, 'D')).length, ...figuresOf(hand) });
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
  // Each stretch of high stakes takes a pass of its own, so the search leaps to where the gain looks like running out.
  const gainAt = (row: number): number => plan.throwValue(row * step, next) - row * step;
  let high = low;
  for (let least = 1; !banks(high); least *= 2) {
    if (high * step > Math.max(MAX_POINTS, 1000 * meanTurn)) return null;
    low = high + 1;
    const fall = (gainAt(high) - gainAt(high + SLOPE_ROWS)) / SLOPE_ROWS;
    high += Math.max(least, fall > 0 ? Math.min(MOST_LEAP * high, Math.floor(gainAt(high) / fall)) : 0);
  }
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (banks(middle)) high = middle;
    else low = middle + 1;
  }
  return allowedFrom(high);
}
