import { banked } from '../../game/match/banking';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { movesOf, type Moves } from './moves';

/** The stakes that a turn is followed through: row `n` is `base + n * step`. Between rows, values lie on a line. */
export interface Grid {
  base: number;
  /** A multiple of the graph's step. */
  step: number;
  /** The last row. There a turn stops if it may. */
  top: number;
}

/** What the player wants from a turn. */
export interface Payoff {
  /** The worth of ending at one of the graph's stops, or −∞ where that is barred. */
  ofStop(stop: number, row: number): number;
  /** What each point of a bank adds past the last row. */
  slope: number;
}

/** A turn that may not stop in the last row throws on within it, at most this often. */
export const TOP_SWEEPS = 12;

/** The backward pass: what each phase and landing is worth at each stake, with the best play from there on. */
export class TurnValues {
  readonly moves: Moves;
  /** By move: how many rows it climbs. */
  readonly climbs: Float64Array;
  /** By row, and then by stop. Each row has one more before stop 0, for the landings that have none. */
  private readonly stops: Float64Array;
  /** By row, and then by phase. */
  private readonly throws: Float64Array;
  /** By row, and then by landing. */
  private readonly landings: Float64Array;
  /** By landing: what each row past the last adds to it. */
  private readonly rises: Float64Array;
  /** By move, as `weighMoves` left it. */
  readonly worth: Float64Array;

  constructor(
    readonly graph: TurnGraph,
    readonly grid: Grid,
    readonly payoff: Payoff,
  ) {
    const { phases, next, stops } = graph;
    const { firstMove, points, lands, longest } = (this.moves = movesOf(graph));
    const rows = grid.top + 1;
    this.stops = new Float64Array(rows * (stops.length + 1)).fill(-Infinity);
    this.throws = new Float64Array(rows * phases.length);
    // Where every move climbs whole rows, those past the last are written out, and an option is just a place to read.
    const isWhole = grid.step === graph.step && longest <= rows;
    this.landings = new Float64Array((rows + (isWhole ? longest : 0)) * next.length);
    this.rises = new Float64Array(next.length);
    this.worth = new Float64Array(points.length);
    this.climbs = new Float64Array(points.length);
    for (let phase = 0, move = 0; phase < phases.length; phase++) {
      for (; move < firstMove[phase + 1]!; move++) {
        // On a coarse grid, a move to a later phase still climbs a whole row, so that no row depends on itself.
        this.climbs[move] = Math.max((points[move]! * graph.step) / grid.step, next[lands[move]!]! >= phase ? 1 : 0);
      }
    }
    for (let row = 0; row < rows; row++) {
      for (let stop = 0; stop < stops.length; stop++) {
        this.stops[row * (stops.length + 1) + stop + 1] = payoff.ofStop(stop, row);
      }
    }
    this.settleTop();
    const { landings, rises } = this;
    for (let at = rows * next.length; at < landings.length; at++)
      landings[at] = landings[at - next.length]! + rises[at % next.length]!;
    for (let row = grid.top - 1; row >= 0; row--) this.sweep(row, isWhole);
  }

  worthOfThrow(stake: number, phase: number): number {
    const width = this.graph.phases.length;
    const at = Math.min((stake - this.grid.base) / this.grid.step, this.grid.top);
    const row = Math.floor(at);
    const below = this.throws[row * width + phase]!;
    return at === row ? below : below + (at - row) * (this.throws[(row + 1) * width + phase]! - below);
  }

  /** −∞ where the landing has no stop, or it is barred. */
  worthOfStop(row: number, landing: number): number {
    const { stop, stops } = this.graph;
    const { top } = this.grid;
    if (row > top) return this.worthOfStop(top, landing) + (row - top) * this.rises[landing]!;
    return this.stops[row * (stops.length + 1) + stop[landing]! + 1]!;
  }

  /** Whether the best play stops at this landing. It does where throwing on is no better. */
  stopsAt(row: number, landing: number): boolean {
    const within = Math.min(row, this.grid.top);
    return this.worthOfStop(within, landing) >= this.landings[within * this.graph.next.length + landing]!;
  }

  /** Fills `worth` for the moves of a phase. */
  weighMoves(row: number, phase: number): void {
    const { climbs, landings, rises, worth } = this;
    const { firstMove, lands } = this.moves;
    const { top } = this.grid;
    const width = rises.length;
    for (let move = firstMove[phase]!, end = firstMove[phase + 1]!; move < end; move++) {
      const landing = lands[move]!;
      const at = row + climbs[move]!;
      if (at >= top) {
        worth[move] = landings[top * width + landing]! + (at - top) * rises[landing]!;
        continue;
      }
      const whole = at | 0;
      const below = landings[whole * width + landing]!;
      worth[move] = at === whole ? below : below + (at - whole) * (landings[(whole + 1) * width + landing]! - below);
    }
  }

  private sweep(row: number, isWhole: boolean): void {
    const { landings, throws, graph } = this;
    const { phases, next } = graph;
    const { firstLanding, moveOf, placeOf } = this.moves;
    const start = row * next.length;
    let landing = 0;
    for (; landing < firstLanding[0]!; landing++) landings[start + landing] = this.worthOfStop(row, landing);
    for (let phase = 0; phase < phases.length; phase++) {
      if (!isWhole) this.weighMoves(row, phase);
      const mean = isWhole
        ? meanBest(graph, phase, landings, start, placeOf)
        : meanBest(graph, phase, this.worth, 0, moveOf);
      throws[row * phases.length + phase] = mean;
      for (; landing < firstLanding[phase + 1]!; landing++) {
        const stop = this.worthOfStop(row, landing);
        landings[start + landing] = stop >= mean || (row === this.grid.top && stop > -Infinity) ? stop : mean;
      }
    }
  }

  /** A landing that may not stop starts from the worst ending, so that cutting a turn short never flatters it. */
  private settleTop(): void {
    const { graph, grid, payoff, rises } = this;
    const stops = Float64Array.from(graph.next, (_, landing) => this.worthOfStop(grid.top, landing));
    const allowed = stops.filter((worth) => worth > -Infinity);
    const worst = allowed.length > 0 ? allowed.reduce((least, worth) => Math.min(least, worth)) : 0;
    const values = this.landings.subarray(grid.top * rises.length);
    stops.forEach((worth, landing) => {
      values[landing] = Math.max(worth, worst);
      const stop = worth > -Infinity ? graph.stops[graph.stop[landing]!] : undefined;
      rises[landing] = stop?.kind === 'bank' ? (payoff.slope * grid.step * banked(stop, 100)) / 100 : 0;
    });
    for (let sweeps = allowed.length < stops.length ? TOP_SWEEPS : 1; sweeps > 0; sweeps--) this.sweep(grid.top, false);
  }
}

/** The mean worth of the best option of a throw. Each option's lies in `worths`, at its place counted from `start`. */
function meanBest(graph: TurnGraph, phase: number, worths: Float64Array, start: number, placeOf: Int32Array): number {
  const { firstGroup, firstOption, chance } = graph;
  let mean = 0;
  for (
    let group = firstGroup[phase]!, end = firstGroup[phase + 1]!, option = firstOption[group]!;
    group < end;
    group++
  ) {
    let best = worths[start + placeOf[option++]!]!;
    for (const last = firstOption[group + 1]!; option < last; option++) {
      const worth = worths[start + placeOf[option]!]!;
      if (worth > best) best = worth;
    }
    mean += chance[group]! * best;
  }
  return mean;
}
