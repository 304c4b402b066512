import { placesOf } from '../../../game/dice/hand';
import type { Stop } from '../../../game/turn/phase';
import type { TurnGraph } from '../../../game/turn/turnGraph';

type Edges = Pick<TurnGraph, 'firstGroup' | 'chance' | 'firstOption' | 'points' | 'lands' | 'next' | 'stop' | 'stops'>;

/** What a turn can come to from some phases of its graph, numbered afresh. Points are in the match's steps. */
export interface TurnPart extends Edges {
  /** By phase: its number in the whole graph. */
  phases: number[];
  /** By phase: how many dice its hand has. */
  dice: number[];
  /** By phase: whether the turn has used its badge by then, so that it cannot end where it began. */
  spent: boolean[];
  /** The phases in which the turn may begin. The first is the fresh start. */
  starts: number[];
  /** By stop: whether the stake makes no difference to it. */
  flat: boolean[];
}

export function partFrom(
  graph: TurnGraph,
  starts: readonly number[],
  step: number,
  isFlat: (stop: Stop) => boolean,
): TurnPart {
  const { firstGroup, firstOption, lands, next, stop } = graph;
  const optionsOf = (phase: number): [number, number] => [
    firstOption[firstGroup[phase]!]!,
    firstOption[firstGroup[phase + 1]!]!,
  ];
  const met = new Set(starts);
  const landed = new Uint8Array(next.length);
  let options = 0;
  for (const phase of met) {
    for (let [option, end] = optionsOf(phase); option < end; option++, options++) {
      const landing = lands[option]!;
      if (!landed[landing] && next[landing]! >= 0) met.add(next[landing]!);
      landed[landing] = 1;
    }
  }
  const phases = [...met].sort((a, b) => a - b);
  const landings = [...next.keys()].filter((landing) => landed[landing]);
  const stops = [...new Set(landings.map((landing) => stop[landing]!))].filter((index) => index >= 0);
  const [phaseAt, landingAt] = [placesIn(phases), placesIn(landings)];

  const part = { firstGroup: [0], firstOption: [0], chance: [] as number[] };
  const [points, leads] = [new Int32Array(options), new Int32Array(options)];
  let at = 0;
  for (const phase of phases) {
    for (let group = firstGroup[phase]!; group < firstGroup[phase + 1]!; group++) {
      for (let option = firstOption[group]!; option < firstOption[group + 1]!; option++, at++) {
        points[at] = (graph.points[option]! * graph.step) / step;
        leads[at] = landingAt[lands[option]!]!;
      }
      part.chance.push(graph.chance[group]!);
      part.firstOption.push(at);
    }
    part.firstGroup.push(part.chance.length);
  }
  return {
    phases,
    dice: phases.map((phase) => placesOf(graph.phases[phase]!.hand).length),
    spent: phases.map((phase) => graph.phases[phase]!.memory.uses !== graph.phases[starts[0]!]!.memory.uses),
    starts: starts.map((phase) => phaseAt[phase]!),
    firstGroup: new Int32Array(part.firstGroup),
    chance: new Float64Array(part.chance),
    firstOption: new Int32Array(part.firstOption),
    points,
    lands: leads,
    next: Int32Array.from(landings, (landing) => phaseAt[next[landing]!] ?? -1),
    stop: Int32Array.from(landings, (landing) => stops.indexOf(stop[landing]!)),
    stops: stops.map((index) => graph.stops[index]!),
    flat: stops.map((index) => isFlat(graph.stops[index]!)),
  };
}

/** The same turn at stakes so high that points make no difference, where most groups of throws are alike. */
export function withoutPoints(part: TurnPart): TurnPart {
  const [firstGroup, firstOption, chance, lands] = [[0], [0], [] as number[], [] as number[]];
  for (const phase of part.phases.keys()) {
    const groups = new Map<string, number>();
    for (let group = part.firstGroup[phase]!; group < part.firstGroup[phase + 1]!; group++) {
      const landings = new Set(part.lands.slice(part.firstOption[group], part.firstOption[group + 1]).sort());
      const key = [...landings].join();
      if (!groups.has(key)) {
        groups.set(key, chance.push(0) - 1);
        firstOption.push(lands.push(...landings));
      }
      chance[groups.get(key)!]! += part.chance[group]!;
    }
    firstGroup.push(chance.length);
  }
  return {
    ...part,
    firstGroup: new Int32Array(firstGroup),
    chance: new Float64Array(chance),
    firstOption: new Int32Array(firstOption),
    points: new Int32Array(lands.length),
    lands: new Int32Array(lands),
  };
}

function placesIn(items: readonly number[]): number[] {
  const places: number[] = [];
  items.forEach((item, place) => (places[item] = place));
  return places;
}
