import { LRUCache } from 'lru-cache';
import { usesOf } from '../../../shared/model/badge';
import { averaged, type DiceSet } from '../dice/dice';
import { badgeChangesThrows } from './changes';
import { crawlTurn, phaseKey, type KeepsWanted } from './crawl';
import type { Phase } from './phase';
import type { TurnRules } from './rules';
import type { TurnGraph } from './turnGraph';

/** A crawl of this many throws takes about a second. */
export const QUICK_CRAWL = 1e6;

const graphs = new LRUCache<string, TurnGraph>({ max: 32 });
// A set is compiled under one profile, so it is a quick key for the seat that asks again and again.
const latest = new WeakMap<DiceSet, { rules: TurnRules } & Partial<Record<KeepsWanted, TurnGraph>>>();

/** The crawled turn, remembered. Where that would take more than `mostThrows`, it is a stand-in that is not `exact`. */
export function graphOf(rules: TurnRules, keeps: KeepsWanted = 'best', mostThrows = QUICK_CRAWL): TurnGraph {
  const { profile, set, badge = null } = rules;
  let known = latest.get(set);
  if (known?.rules.profile !== profile || known.rules.badge !== badge) {
    latest.set(set, (known = { rules: { profile, set, badge } }));
  }
  if (known[keeps] && mostThrows === QUICK_CRAWL) return known[keeps];
  const exact = set.alike || throwsToCrawl(rules) <= mostThrows;
  const key = JSON.stringify([keeps, exact, set.key, badge, { ...profile, name: '', description: '' }]);
  const graph = graphs.get(key) ?? crawlTurn(exact ? rules : { profile, set: averaged(set), badge }, keeps, exact);
  graphs.set(key, graph);
  if (mostThrows === QUICK_CRAWL) known[keeps] = graph;
  return graph;
}

/** Roughly. Each kind of die multiplies the throws, and a badge goes through them again for each use and change. */
export function throwsToCrawl(rules: TurnRules): number {
  let throws = 1;
  for (const [, dice] of Map.groupBy(rules.set.dice, ({ kind }) => kind)) {
    dice.forEach(({ sides }, index) => (throws *= (sides.length + index + 1) / (index + 1)));
  }
  return throws * (1 + usesOf(rules.badge) * (badgeChangesThrows(rules) ? 20 : 1));
}

/** The number of a phase in the graph, or -1 if no turn comes to it. */
export function phaseIndex(graph: TurnGraph, phase: Phase): number {
  return graph.phaseByKey.get(phaseKey(graph.kinds, phase)) ?? -1;
}

/** The chance that the throw of a phase is a Farkle. */
export function farkleChance(graph: TurnGraph, phase: number): number {
  const { firstGroup, firstOption, chance, lands, stop, stops } = graph;
  let sum = 0;
  for (let group = firstGroup[phase]!; group < firstGroup[phase + 1]!; group++) {
    const landings = lands.subarray(firstOption[group], firstOption[group + 1]);
    if (landings.some((landing) => stops[stop[landing]!]?.kind === 'farkle')) sum += chance[group]!;
  }
  return Math.min(1, sum);
}
