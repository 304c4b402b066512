import { farkleChance, phaseIndex } from '../../game/turn/graph';
import type { Phase } from '../../game/turn/phase';
import type { TurnGraph } from '../../game/turn/turnGraph';

/** The distinct options of each phase. Many groups of throws offer the same one, which is then valued only once. */
export interface Moves {
  /** By phase, with one more to end the last phase's moves. */
  firstMove: Int32Array;
  /** By move, in the graph's steps. */
  points: Int32Array;
  lands: Int32Array;
  /** By option of the graph. */
  moveOf: Int32Array;
  /** Likewise: how far on it leads, in a table by step and then by landing. */
  placeOf: Int32Array;
  /** By phase, with one more: the first of the landings that lead to it. Those before phase 0's lead nowhere. */
  firstLanding: Int32Array;
  /** The most that one move adds, in steps. */
  longest: number;
  /** The stake, in steps, from which no one throw gains as much as it risks. */
  banksFrom: number;
  /** By phase. */
  farkle: Float64Array;
  /** By uses left and hand, the phases that remember nothing else. It is filled as they are asked for. */
  phaseOfHand: number[][];
}

const listed = new WeakMap<TurnGraph, Moves>();

export function movesOf(graph: TurnGraph): Moves {
  let moves = listed.get(graph);
  if (!moves) listed.set(graph, (moves = listMoves(graph)));
  return moves;
}

/** `phaseIndex`, quick enough to ask for every choice of a simulation. */
export function phaseNumber(graph: TurnGraph, phase: Phase): number {
  const { hand, memory, lying } = phase;
  for (const remembered in memory) if (remembered !== 'uses') return phaseIndex(graph, phase);
  if (lying) return phaseIndex(graph, phase);
  return ((movesOf(graph).phaseOfHand[memory.uses ?? 0] ??= [])[hand] ??= phaseIndex(graph, phase));
}

function listMoves(graph: TurnGraph): Moves {
  const { phases, firstGroup, firstOption, next } = graph;
  const [points, lands]: [number[], number[]] = [[], []];
  const firstMove = new Int32Array(phases.length + 1);
  const firstLanding = new Int32Array(phases.length + 1).fill(next.length);
  const moveOf = new Int32Array(graph.points.length);
  for (let phase = 0, landing = 0; phase < phases.length; phase++) {
    const known = new Map<number, number>();
    for (let option = firstOption[firstGroup[phase]!]!; option < firstOption[firstGroup[phase + 1]!]!; option++) {
      const key = graph.points[option]! * next.length + graph.lands[option]!;
      let move = known.get(key);
      if (move === undefined) {
        known.set(key, (move = points.push(graph.points[option]!) - 1));
        lands.push(graph.lands[option]!);
      }
      moveOf[option] = move;
    }
    firstMove[phase + 1] = points.length;
    while (landing < next.length && next[landing]! < phase) landing++;
    firstLanding[phase] = landing;
  }
  const farkle = Float64Array.from(phases, (_, phase) => farkleChance(graph, phase));
  return {
    firstMove,
    points: new Int32Array(points),
    lands: new Int32Array(lands),
    moveOf,
    placeOf: graph.points.map((steps, option) => steps * next.length + graph.lands[option]!),
    firstLanding,
    longest: points.reduce((most, each) => Math.max(most, each), 1),
    banksFrom: farkle.reduce((most, risk, phase) => Math.max(most, Math.ceil(meanGain(graph, phase) / risk) || 0), 0),
    farkle,
    phaseOfHand: [],
  };
}

/** The mean of the best keep of one throw, in steps. */
function meanGain({ firstGroup, firstOption, chance, points }: TurnGraph, phase: number): number {
  let sum = 0;
  for (let group = firstGroup[phase]!; group < firstGroup[phase + 1]!; group++) {
    sum += chance[group]! * points[firstOption[group]!]!;
  }
  return sum;
}
