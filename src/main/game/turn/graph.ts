import { LRUCache } from 'lru-cache';
import type { DiceSet } from '../dice/dice';
import { crawlTurn, phaseKey, type KeepsWanted } from './crawl';
import type { Phase } from './phase';
import type { TurnRules } from './rules';
import type { TurnGraph } from './turnGraph';

const graphs = new LRUCache<string, TurnGraph>({ max: 32 });
// A set is compiled under one profile, so it is a quick key for the seat that asks again and again.
const latest = new WeakMap<DiceSet, { rules: TurnRules } & Partial<Record<KeepsWanted, TurnGraph>>>();

/** The crawled turn, remembered. */
export function graphOf(rules: TurnRules, keeps: KeepsWanted = 'best'): TurnGraph {
  const { profile, set } = rules;
  let known = latest.get(set);
  if (known?.rules.profile !== profile) latest.set(set, (known = { rules }));
  if (known[keeps]) return known[keeps];
  const key = JSON.stringify([keeps, set.key, { ...profile, name: '', description: '' }]);
  const graph = graphs.get(key) ?? crawlTurn(rules, keeps);
  graphs.set(key, graph);
  return (known[keeps] = graph);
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
