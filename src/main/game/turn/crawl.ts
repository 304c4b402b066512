import { usesOf } from '../../../shared/model/badge';
import { placesOf } from '../dice/hand';
import { greatestDivisor } from '../scoring/greatestDivisor';
import { extraDieOf } from './changes';
import { groupsOf, landingOfOption, optionsFinder, pointsOfOption, type Group, type OptionsOfThrow } from './groups';
import { keepTables } from './keepTables';
import type { Landing, Memory, Phase, Stop } from './phase';
import { firstPhase, type TurnRules } from './rules';
import type { TurnGraph } from './turnGraph';

/** `best` leaves out a keep where another of the same throw comes to the same landing with more points. */
export type KeepsWanted = 'every' | 'best';

/** Gives each distinct item a number, in the order in which they are met. */
class Numbering<Item> {
  readonly items: Item[] = [];
  readonly byKey = new Map<string, number>();

  numberOf(key: string, item: Item): number {
    let number = this.byKey.get(key);
    if (number === undefined) this.byKey.set(key, (number = this.items.push(item) - 1));
    return number;
  }
}

/** The same for phases that differ only by dice of one kind. */
export function phaseKey(kinds: readonly number[], { hand, memory, lying }: Phase): string {
  const places = placesOf(hand);
  if (lying)
    return `${places
      .map((place, at) => `${kinds[place]}:${lying[at]}`)
      .sort()
      .join()} ${memoryKey(memory)}`;
  let counts = 0;
  for (const place of places) counts += 16 ** kinds[place]!;
  return `${counts} ${memoryKey(memory)}`;
}

function memoryKey({ bonus, first, chance, setAside, triples, clearing, uses }: Memory): string {
  const flags = (bonus ? 1 : 0) + (first ? 2 : 0) + (chance ? 4 : 0);
  return `${flags},${setAside ?? ''},${triples ?? ''},${clearing ?? ''},${uses ?? ''}`;
}

/** Asks the rules of the turn about every throw of every phase that a turn can come to. */
export function crawlTurn(rules: TurnRules, keeps: KeepsWanted, exact = true): TurnGraph {
  const kinds = [...rules.set.dice, rules.set.extra].map(({ kind }) => kind);
  const phases = new Numbering<Phase>();
  const stops = new Numbering<Stop>();
  const landings = new Numbering<{ next: number; stop: number }>();
  const phaseNumber = (phase: Phase): number => phases.numberOf(phaseKey(kinds, phase), phase);
  function landingNumber(landing: Landing): number {
    const next = landing.next ? phaseNumber(landing.next) : -1;
    const stop = landing.stop ? stops.numberOf(JSON.stringify(landing.stop), landing.stop) : -1;
    return landings.numberOf(`${next} ${stop}`, { next, stop });
  }

  // A typed position may hold any hand, even one that no keep leaves.
  const first = firstPhase(rules);
  for (let uses = usesOf(rules.badge); uses >= 0; uses--) {
    const { memory } = firstPhase(rules, rules.profile.dice, uses);
    const most = first.hand | (uses < usesOf(rules.badge) ? extraDieOf(rules) : 0);
    for (let hand = 1; hand <= most; hand++) phaseNumber({ hand, memory });
  }
  // Phases that differ only by the dice that lie on the table come to the same throws.
  const finders = new Map<string, OptionsOfThrow>();
  const tableOf = keepTables();
  const groups: Group[][] = [];
  for (const phase of phases.items) {
    const { hand, memory } = phase;
    const key = `${hand} ${memoryKey(memory)}`;
    if (!finders.has(key))
      finders.set(key, optionsFinder(rules, { hand, memory }, keeps === 'every', landingNumber, tableOf));
    groups.push(groupsOf(rules, phase, finders.get(key)!));
  }

  const order = sweepOrder(phases.items, groups, (landing) => landings.items[landing]!.next);
  const phaseAt = placesIn(order);
  const sorted = landings.items
    .map(({ next, stop }, landing) => ({ next: phaseAt[next] ?? -1, stop, landing }))
    .sort((a, b) => a.next - b.next || a.stop - b.stop);
  const landingAt = placesIn(sorted.map(({ landing }) => landing));
  const everyGroup = order.flatMap((phase) => groups[phase]!);
  const options = everyGroup.flatMap((group) => group.options);
  const step = options.reduce((divisor, option) => greatestDivisor(divisor, pointsOfOption(option)), 0) || 1;
  return {
    phases: order.map((phase) => phases.items[phase]!),
    start: phaseAt[phaseNumber(first)]!,
    firstGroup: runningTotals(order.map((phase) => groups[phase]!.length)),
    chance: new Float64Array(everyGroup.map(({ chance }) => chance)),
    firstOption: runningTotals(everyGroup.map((group) => group.options.length)),
    points: new Int32Array(options.map((option) => pointsOfOption(option) / step)),
    lands: new Int32Array(options.map((option) => landingAt[landingOfOption(option)]!)),
    next: new Int32Array(sorted.map(({ next }) => next)),
    stop: new Int32Array(sorted.map(({ stop }) => stop)),
    stops: stops.items,
    step,
    phaseByKey: new Map([...phases.byKey].map(([key, phase]) => [key, phaseAt[phase]!])),
    kinds,
    exact,
  };
}

/** The smallest hands first, but each phase after those that it can lead to for no points. */
function sweepOrder(phases: readonly Phase[], groups: Group[][], nextOf: (landing: number) => number): number[] {
  const order: number[] = [];
  const met = new Set([-1]);
  function place(phase: number): void {
    if (met.has(phase)) return;
    met.add(phase);
    for (const { options } of groups[phase]!) {
      for (const option of options) if (pointsOfOption(option) === 0) place(nextOf(landingOfOption(option)));
    }
    order.push(phase);
  }
  const size = (phase: number): number => placesOf(phases[phase]!.hand).length;
  [...phases.keys()].sort((a, b) => size(a) - size(b)).forEach(place);
  return order;
}

function placesIn(order: readonly number[]): number[] {
  const places = Array<number>(order.length);
  order.forEach((item, place) => (places[item] = place));
  return places;
}

function runningTotals(counts: readonly number[]): Int32Array {
  const totals = new Int32Array(counts.length + 1);
  counts.forEach((count, index) => (totals[index + 1] = totals[index]! + count));
  return totals;
}
