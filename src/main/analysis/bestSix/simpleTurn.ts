import { FACES, PIPS } from '../../../shared/model/dice';
import type { DiceSet } from '../../game/dice/dice';
import { barInTurn } from '../../game/match/banking';
import { graphOf } from '../../game/turn/graph';
import type { TurnRules } from '../../game/turn/rules';
import type { TurnGraph } from '../../game/turn/turnGraph';

/** A turn that the quick rating can follow: it remembers nothing, and only a minimum or hot dice bar a bank. */
export interface SimpleTurn {
  step: number;
  minimum: number;
  /** With every die set aside: whether the player may bank, and how often they may throw the full set again. */
  banksHotDice: boolean;
  throwsHotDice: 'never' | 'once' | 'always';
  /** A miss on that one throw keeps the stake. */
  missIsSafe: boolean;
}

/** The quick rating has a slot for each of 64 hands. */
const MOST_DICE = 6;
/** So many stakes from the minimum up must all be bankable. */
const PROBES = 100;

/** Reads those facts off the crawled turn. Null for any other turn, which is then rated the slow way. */
export function simpleTurnOf(rules: TurnRules): SimpleTurn | null {
  if (rules.profile.dice > MOST_DICE) return null;
  const graph = graphOf({ ...rules, set: showingAnything(rules) }, 'every');
  const { phases, start, next, stop, stops, step } = graph;
  const remembers = (phase: number): boolean => phases[phase]!.memory !== phases[start]!.memory;
  const lastThrows = [...phases.keys()].filter(remembers);
  const banks = stops.filter((end) => end.kind === 'bank');
  const minimum = banks[0]?.minimum ?? 0;
  const [hot, ...otherHot] = [...next.keys()].filter((landing) => phases[next[landing]!]?.hand === rules.set.full);
  const mayBank = (landing: number): boolean => {
    const end = stops[stop[landing]!];
    if (end?.kind !== 'bank' || end.minimum !== minimum) return false;
    const least = Math.ceil(minimum / step);
    return Array.from({ length: PROBES }).every((_, row) => !barInTurn(rules.profile, end, (least + row) * step));
  };
  const isFarkle = (landing: number): boolean => next[landing]! < 0 && stops[stop[landing]!]?.kind === 'farkle';
  const simple =
    otherHot.length === 0 &&
    lastThrows.every((phase) => phase === next[hot!] && landingsOf(graph, phase).every((to) => next[to]! < 0)) &&
    [...next.keys()].every((landing) => landing === hot || isFarkle(landing) || mayBank(landing));
  if (!simple) return null;
  return {
    step,
    minimum,
    banksHotDice: hot === undefined || mayBank(hot),
    throwsHotDice: hot === undefined ? 'never' : lastThrows.length > 0 ? 'once' : 'always',
    missIsSafe: lastThrows.some((phase) => !landingsOf(graph, phase).some(isFarkle)),
  };
}

/** Dice that make every throw which some set could. */
function showingAnything({ profile, set }: TurnRules): DiceSet {
  const faces = profile.devilsHead.enabled ? FACES : PIPS;
  const sides = faces.map((face) => ({ face, chance: 1 / faces.length, weight: 1 }));
  const die = { sides, totalWeight: faces.length, kind: 0 };
  return { ...set, dice: set.dice.map(() => die), alike: true, key: `any of ${faces.length}` };
}

function landingsOf({ firstGroup, firstOption, lands }: TurnGraph, phase: number): Int32Array {
  return lands.subarray(firstOption[firstGroup[phase]!], firstOption[firstGroup[phase + 1]!]);
}
