import { TOP_SWEEPS, type TurnValues } from './backward';

/** Told of each way that a turn ends, with its chance. `stop` is one of the graph's. */
export type OnEnd = (stop: number, row: number, chance: number) => void;

/** The ways that one throw goes. Groups of throws that are played alike share a branch. */
interface Branches {
  chances: number[];
  /** The worth of the best stop that the player could have had. */
  offers: number[];
  /** By row, and then by landing. */
  places: number[];
}

/** Hot dice give a turn no last throw, so those less likely than this are left out. */
const NEGLIGIBLE = 1e-15;

/** The forward pass: where the best play of some `TurnValues` ends a turn, and how likely each end is. */
export class TurnEnds {
  /** By row, and then by phase. */
  private readonly branches: (Branches | undefined)[];
  /** By row, and then by landing. It is all zeros between two passes. */
  private readonly arrived: Float64Array;
  private highest = 0;

  /** `withOffers` is needed for `enough`. */
  constructor(
    private readonly values: TurnValues,
    private readonly withOffers: boolean = false,
  ) {
    this.branches = Array<undefined>((values.grid.top + 1) * values.graph.phases.length);
    this.arrived = new Float64Array((values.grid.top + 1) * values.graph.next.length);
  }

  /** Follows a throw at this stake. A player who is offered a stop worth `enough` takes it, and is left out. */
  follow(stake: number, first: number, onEnd: OnEnd, enough: number = Infinity): void {
    const { values, arrived } = this;
    const { graph, grid, moves } = values;
    const at = Math.min((stake - grid.base) / grid.step, grid.top);
    const from = Math.floor(at);
    this.highest = Math.ceil(at);
    for (let pass = from; pass <= this.highest && pass < grid.top + TOP_SWEEPS; pass++) {
      const row = Math.min(pass, grid.top);
      const start = row * graph.next.length;
      for (let phase = graph.phases.length - 1, landing = graph.next.length - 1; phase >= -1; phase--) {
        let thrown = phase === first ? Math.max(0, 1 - Math.abs(pass - at)) : 0;
        for (const least = phase < 0 ? 0 : moves.firstLanding[phase]!; landing >= least; landing--) {
          const chance = arrived[start + landing]!;
          if (chance === 0) continue;
          arrived[start + landing] = 0;
          if (values.stopsAt(row, landing)) onEnd(graph.stop[landing]!, row, chance);
          else thrown += chance;
        }
        if (thrown > NEGLIGIBLE) this.spread(row, phase, thrown, enough, onEnd);
      }
    }
    arrived.fill(0, grid.top * graph.next.length);
  }

  private spread(row: number, phase: number, thrown: number, enough: number, onEnd: OnEnd): void {
    const { values, arrived } = this;
    const { graph, grid, payoff } = values;
    const width = graph.next.length;
    const { chances, offers, places } = (this.branches[row * graph.phases.length + phase] ??= this.branch(row, phase));
    const beyond = grid.top * width;
    let furthest = 0;
    for (let branch = 0; branch < places.length; branch++) {
      if (offers[branch]! >= enough) continue;
      let place = places[branch]!;
      if (place >= beyond) {
        const landing = place % width;
        if (values.stopsAt(grid.top, landing)) {
          onEnd(
            graph.stop[landing]!,
            payoff.slope > 0 ? (place - landing) / width : grid.top,
            thrown * chances[branch]!,
          );
          continue;
        }
        place = beyond + landing;
        this.highest = grid.top + TOP_SWEEPS;
      }
      arrived[place]! += thrown * chances[branch]!;
      if (place > furthest) furthest = place;
    }
    this.highest = Math.max(this.highest, Math.floor(furthest / width));
  }

  private branch(row: number, phase: number): Branches {
    const { values, withOffers } = this;
    const { worth, climbs } = values;
    const { firstGroup, firstOption, chance, next } = values.graph;
    const { firstMove, moveOf, lands } = values.moves;
    const branches: Branches = { chances: [], offers: [], places: [] };
    const { chances, offers, places } = branches;
    const moves: number[] = [];
    const first = firstMove[phase]!;
    const earliest = new Int32Array(firstMove[phase + 1]! - first).fill(2 ** 30);
    values.weighMoves(row, phase);
    // In the last row a stop wins a tie, or a turn with no risk would go round for ever.
    for (let move = first; row === values.grid.top && move < firstMove[phase + 1]!; move++) {
      if (values.stopsAt(row, lands[move]!)) worth[move]! += 1e-9;
    }
    for (let group = firstGroup[phase]!; group < firstGroup[phase + 1]!; group++) {
      const from = firstOption[group]!;
      const to = firstOption[group + 1]!;
      let best = moveOf[from]!;
      for (let option = from + 1; option < to; option++)
        if (worth[moveOf[option]!]! > worth[best]!) best = moveOf[option]!;
      // The options come in falling order of points, so the first that may stop is the best offer.
      let offer = -Infinity;
      for (let option = from; withOffers && offer === -Infinity && option < to; option++) {
        offer = values.worthOfStop((row + climbs[moveOf[option]!]!) | 0, lands[moveOf[option]!]!);
      }
      let branch = Math.min(earliest[best - first]!, moves.length);
      earliest[best - first] = branch;
      while (branch < moves.length && (moves[branch] !== best || offers[branch] !== offer)) branch++;
      if (branch < moves.length) chances[branch]! += chance[group]!;
      else {
        moves.push(best);
        offers.push(offer);
        chances.push(chance[group]!);
      }
    }
    moves.forEach((move) => places.push(((row + climbs[move]!) | 0) * next.length + lands[move]!));
    // A move that ends between two rows is shared between them.
    moves.forEach((move, branch) => {
      const part = climbs[move]! % 1;
      if (part === 0) return;
      places.push(places[branch]! + next.length);
      offers.push(offers[branch]!);
      chances.push(chances[branch]! * part);
      chances[branch]! *= 1 - part;
    });
    return branches;
  }
}
