import type { Stop } from './phase';
import type { TurnGraph } from './turnGraph';

/** This many stakes are followed, or as many as this much work allows. */
const MOST_ROWS = 2 ** 15;
const MOST_WORK = 5e6;

/** Where a turn can be at each stake, however unlikely. Stakes are worked out as they are asked for. */
class Reach {
  private readonly graph: TurnGraph;
  /** By phase: its distinct options. */
  private readonly leads: [points: number, landing: number][][];
  /** By stake, in steps. Rows from `done` on are still being filled. */
  private readonly landings: (Set<number> | undefined)[] = [new Set()];
  private rowsLeft: number;
  private done = 0;

  constructor(graph: TurnGraph) {
    const { phases, firstGroup, firstOption, points, lands, next } = graph;
    this.graph = graph;
    this.leads = phases.map((_, phase) => {
      const distinct = new Map<number, [number, number]>();
      for (let option = firstOption[firstGroup[phase]!]!; option < firstOption[firstGroup[phase + 1]!]!; option++) {
        distinct.set(points[option]! * next.length + lands[option]!, [points[option]!, lands[option]!]);
      }
      return [...distinct.values()];
    });
    this.rowsLeft = Math.min(MOST_ROWS, Math.ceil(MOST_WORK / this.leads.flat().length));
  }

  /** The phases that a turn can throw with this stake. */
  phasesAt(stake: number): number[] {
    const phases = this.landingsAt(stake).map((landing) => this.graph.next[landing]!);
    return [...new Set([stake === 0 ? this.graph.start : -1, ...phases])].filter((phase) => phase >= 0);
  }

  /** The stops that a turn can come to with this stake. */
  stopsAt(stake: number): Stop[] {
    return this.landingsAt(stake).flatMap((landing) => this.graph.stops[this.graph.stop[landing]!] ?? []);
  }

  /** Whether every turn is over before this stake. It is false where that is too far to tell. */
  endsBefore(stake: number): boolean {
    const row = Math.ceil(stake / this.graph.step);
    this.followTo(row);
    return row >= this.landings.length && this.done >= this.landings.length;
  }

  /** Past the last stake that is followed, a turn is given the benefit of the doubt. */
  private landingsAt(stake: number): number[] {
    const row = stake / this.graph.step;
    if (!Number.isInteger(row) || this.endsBefore(stake)) return [];
    return [...(row < this.done ? (this.landings[row] ?? []) : this.graph.next.keys())];
  }

  private followTo(last: number): void {
    const { next, start } = this.graph;
    for (; this.done <= last && this.done < this.landings.length && this.rowsLeft > 0; this.done++) {
      const row = this.done;
      if (!this.landings[row]) continue;
      this.rowsLeft--;
      const phases = new Set(row === 0 ? [start] : []);
      for (const landing of this.landings[row]) if (next[landing]! >= 0) phases.add(next[landing]!);
      for (const phase of phases) {
        for (const [points, landing] of this.leads[phase]!) {
          (this.landings[row + points] ??= new Set()).add(landing);
          if (points === 0 && next[landing]! >= 0) phases.add(next[landing]!);
        }
      }
    }
  }
}

const reaches = new WeakMap<TurnGraph, Reach>();

export function reachOf(graph: TurnGraph): Reach {
  const reach = reaches.get(graph) ?? new Reach(graph);
  reaches.set(graph, reach);
  return reach;
}
