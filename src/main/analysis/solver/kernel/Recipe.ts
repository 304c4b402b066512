import { SharedMaxima } from '../../turn/SharedMaxima';
import { isOpenBank } from '../game';
import type { TurnPart } from '../turn/turnPart';

/** The level at which nothing is pruned. */
export const EVERY_KEEP = 0;

/** How a turn lies on the kernel's grid. */
export interface KernelGrid {
  part: TurnPart;
  cellsInRow: number;
  longest: number;
  /** By landing: its cell in a row, which is its stop's if it cannot throw on. */
  cellOf: Int32Array;
  /** The highest level. */
  mostDice: number;
  /** By level: the most rows that throwing on with fewer than `mostDice` dice is worth over banking, or 0 for any. */
  leads: number[];
}

/** The chances times worths that add up to one throw. */
export interface Sum {
  /** The node that holds it. The `maxima` that it is the first to need have higher numbers, and all else that it reads lower ones. */
  node: number;
  terms: Map<number, number>;
  maxima: number[];
}

/**
 * How to weigh the throw of one phase. A node is a cell of the grid, the best of some nodes, or a sum. The throws
 * that follow for no points come first in `sums`.
 *
 * At any level but `EVERY_KEEP`, a higher stake is never worth less, and at every higher stake a landing with fewer than
 * `level` dice is best banked. So only the best-scoring keep for each landing counts, and those landings make one bank.
 * And a keep is left out where another banks more by the level's lead.
 */
export class Recipe {
  private readonly maxima = new SharedMaxima();
  readonly sums: Sum[] = [];
  /** By node: its cell, counted from the start of the row being worked out, or -1. */
  readonly cell: number[] = [];
  /** By node: those of which it is the best, if it is a maximum. */
  readonly of = this.maxima.of;
  /** By node: the most rows that it can bank. With no more than that to go, it is a sure win. */
  readonly rows: number[] = [];
  private readonly byCell = new Map<number, number>();
  private readonly byPhase = new Map<number, number>();
  private readonly byTerms = new Map<string, number>();
  private readonly grid: KernelGrid;
  private readonly level: number;
  private readonly banks: boolean[];
  /** By landing: whether it counts only as its bank. */
  private readonly isBanked: boolean[];

  constructor(grid: KernelGrid, phase: number, level: number) {
    const { stops, stop, next, dice } = grid.part;
    this.grid = grid;
    this.level = level;
    this.banks = stops.map(isOpenBank);
    this.isBanked = Array.from(
      next,
      (to, at) => level !== EVERY_KEEP && this.banks[stop[at]!] === true && (to < 0 || dice[to]! < level),
    );
    this.sumOf(phase, true);
  }

  private sumOf(phase: number, isWhole: boolean = false): number {
    const known = this.byPhase.get(phase);
    if (known !== undefined) return known;
    const { firstGroup, firstOption, chance, points, lands, next } = this.grid.part;
    const groups: { share: number; keeps: number[]; onward: number[] }[] = [];
    for (let group = firstGroup[phase]!; group < firstGroup[phase + 1]!; group++) {
      const onward: number[] = [];
      for (let option = firstOption[group]!; option < firstOption[group + 1]!; option++) {
        if (points[option] === 0 && next[lands[option]!]! >= 0) addOnce(onward, this.sumOf(next[lands[option]!]!));
      }
      groups.push({ share: chance[group]!, keeps: this.cellsOf(group), onward });
    }
    const sum: Sum = { node: this.add(-1, 0), terms: new Map(), maxima: [] };
    this.sums.push(sum);
    for (const { share, keeps, onward } of groups.sort((a, b) => a.keeps.length - b.keeps.length)) {
      if (keeps.length > 0) onward.unshift(this.bestOf(keeps));
      const node = this.bestOf(onward);
      sum.terms.set(node, (sum.terms.get(node) ?? 0) + share);
    }
    // Many ways to change a throw come to the same. Such a sum needs no maxima of its own, since the first made them.
    const key = isWhole
      ? ''
      : [...sum.terms]
          .sort(([a], [b]) => a - b)
          .map(([node, share]) => `${node} ${share.toFixed(13)}`)
          .join();
    const same = this.byTerms.get(key);
    if (same === undefined) this.byTerms.set(key, sum.node);
    else this.sums.pop();
    this.byPhase.set(phase, same ?? sum.node);
    return same ?? sum.node;
  }

  /** The cells that the options of a group lead to, but for those that this level rules out. */
  private cellsOf(group: number): number[] {
    const { level, isBanked, grid } = this;
    const { firstOption, points, lands, stop } = grid.part;
    const [first, end] = [firstOption[group]!, firstOption[group + 1]!];
    const cells: number[] = [];
    for (let option = end - 1; option >= first; option--) {
      const landing = lands[option]!;
      const rows = Math.min(points[option]!, grid.longest);
      const ending = stop[landing]!;
      const endsHere = rows === 0 || isBanked[landing]!;
      if (endsHere && ending < 0) continue;
      // A landing is worth at least its bank, so only the first of the options with one stop can add a bank.
      let better = level === EVERY_KEEP || rows === 0 ? option : first;
      while (better < option && (endsHere ? stop[lands[better]!] !== ending : lands[better] !== landing)) better++;
      if (better < option || (!endsHere && this.isOutscored(option, first))) continue;
      addOnce(cells, this.cellAt(rows, endsHere ? ending : grid.cellOf[landing]!, ending));
    }
    return cells;
  }

  /** Whether an option from `first` on banks more than this one can be worth. */
  private isOutscored(option: number, first: number): boolean {
    const { part, leads, mostDice, longest } = this.grid;
    const { points, lands, stop, next, dice } = part;
    const landing = lands[option]!;
    const lead = leads[this.level]!;
    if (lead === 0 || !this.banks[stop[landing]!] || dice[next[landing]!]! === mostDice) return false;
    for (let other = first; Math.min(points[other]!, longest) >= points[option]! + lead; other++) {
      if (stop[lands[other]!] === stop[landing]) return true;
    }
    return false;
  }

  private cellAt(rows: number, cellInRow: number, stop: number): number {
    const cell = rows * this.grid.cellsInRow + cellInRow;
    let node = this.byCell.get(cell);
    if (node === undefined) this.byCell.set(cell, (node = this.add(cell, this.banks[stop] ? rows : 0)));
    return node;
  }

  private bestOf(nodes: readonly number[]): number {
    const best = this.maxima.bestOf(nodes);
    if (best < this.rows.length) return best;
    this.cell.push(-1);
    this.rows.push(this.of[best]!.reduce((most, node) => Math.max(most, this.rows[node]!), 0));
    this.sums.at(-1)!.maxima.push(best);
    return best;
  }

  private add(cell: number, rows: number): number {
    this.cell.push(cell);
    this.rows.push(rows);
    return this.maxima.addOption();
  }
}

function addOnce(nodes: number[], node: number): void {
  if (!nodes.includes(node)) nodes.push(node);
}
