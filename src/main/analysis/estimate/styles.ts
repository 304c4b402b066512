import { banked } from '../../game/match/banking';
import type { BankStop, Stop } from '../../game/turn/phase';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { TurnValues, type Grid } from '../turn/backward';
import { TurnEnds } from '../turn/forward';

/** How the turns end that spend so many uses of the badge. */
interface Ends {
  spent: number;
  /** By row. */
  banks: Float64Array;
  lost: number;
}

/** One way to play a turn, by how it ends. */
export interface Style {
  ends: Ends[];
  /** The chance of each stop that loses the turn. */
  losses: Map<Stop, number>;
  /** The same for those that bank it. */
  banks: Map<Stop, number>;
  /** The chance of leaving the match. What is left over wins it at once. */
  out: number;
}

/** What a player wants from a turn. */
export interface Wish {
  /** Whether a bank here counts. One that does not is barred, unless it loses the turn. */
  counts(stop: BankStop, stake: number): boolean;
  ofBank(points: number): number;
  ofLoss?: number;
  ofWin: number;
  /** The worth of each use of the badge that is left. */
  price?: number;
  /** Past this stake the turn is lost. */
  most?: number;
}

/** A rarer tail of high banks is counted with the bank below it. */
const RARE = 2e-4;

/** The best play for one wish. */
export class Play {
  readonly values: TurnValues;
  private ends: TurnEnds | undefined;

  constructor(
    graph: TurnGraph,
    grid: Grid,
    private readonly wish: Wish,
  ) {
    const { counts, ofBank, ofLoss = 0, ofWin, price = 0, most = Infinity } = wish;
    function ofStop(index: number, row: number): number {
      const stop = graph.stops[index]!;
      const stake = row * grid.step;
      const kept = price * (stop.uses ?? 0);
      if (stop.kind !== 'bank') return stop.kind === 'wins' ? ofWin : ofLoss + kept;
      if (counts(stop, stake)) return ofBank(banked(stop, stake)) + kept;
      return stop.last || stake > most ? ofLoss + kept : -Infinity;
    }
    this.values = new TurnValues(graph, grid, { ofStop, slope: 0 });
  }

  styleFrom(phase: number, stake: number = 0): Style {
    const { graph, grid } = this.values;
    const byUses = new Map<number, Omit<Ends, 'spent'>>();
    const style: Style = { ends: [], losses: new Map(), banks: new Map(), out: 0 };
    let unended = 1;
    function endsWith(uses: number = 0): Omit<Ends, 'spent'> {
      let ends = byUses.get(uses);
      if (!ends) byUses.set(uses, (ends = { banks: new Float64Array(grid.top + 2), lost: 0 }));
      return ends;
    }
    (this.ends ??= new TurnEnds(this.values)).follow(stake, phase, (index, row, chance) => {
      const stop = graph.stops[index]!;
      unended -= chance;
      if (stop.kind === 'out') style.out += chance;
      else if (stop.kind === 'bank' && this.wish.counts(stop, row * grid.step)) {
        const at = Math.min(grid.top, banked(stop, row * grid.step) / grid.step);
        style.banks.set(stop, (style.banks.get(stop) ?? 0) + chance);
        const { banks } = endsWith(stop.uses);
        banks[Math.floor(at)]! += chance * (1 - (at % 1));
        banks[Math.floor(at) + 1]! += chance * (at % 1);
      } else if (stop.kind !== 'wins') {
        endsWith(stop.uses).lost += chance;
        style.losses.set(stop, (style.losses.get(stop) ?? 0) + chance);
      }
    });
    // A turn that can never stop is as good as lost.
    if (unended > 1e-9) endsWith().lost += unended;
    for (const [uses, { banks, lost }] of byUses) {
      style.ends.push({
        spent: (graph.phases[phase]!.memory.uses ?? 0) - uses,
        banks: withoutTail(banks),
        lost,
      });
    }
    return style;
  }
}

function withoutTail(banks: Float64Array): Float64Array {
  const rare = RARE * sumOf(banks);
  let last = banks.length - 1;
  for (; last > 0 && banks[last]! <= rare; last--) banks[last - 1]! += banks[last]!;
  return banks.subarray(0, last + 1);
}

export function sumOf(chances: Float64Array): number {
  return chances.reduce((sum, chance) => sum + chance, 0);
}

export function meanRows({ ends }: Style): number {
  return ends.reduce((all, { banks }) => banks.reduce((sum, chance, row) => sum + chance * row, all), 0);
}

export function lostShare({ ends }: Style): number {
  return ends.reduce((sum, { lost }) => sum + lost, 0);
}

/** Cuts chances by row into these shares, from the lowest rows up, and gives the mean row of each. It uses them up. */
export function meansOfShares(chances: Float64Array, shares: readonly number[]): number[] {
  const total = sumOf(chances);
  let row = 0;
  return shares.map((share) => {
    let sum = 0;
    for (let wanted = share * total; wanted > 1e-15 && row < chances.length;) {
      const part = Math.min(wanted, chances[row]!);
      sum += part * row;
      wanted -= part;
      if ((chances[row]! -= part) <= 0) row++;
    }
    return total > 0 ? sum / (share * total) : 0;
  });
}
