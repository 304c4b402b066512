import { isOpenBank } from '../game';
import type { TurnPart } from '../turn/turnPart';

/** The level at which nothing is pruned. */
export const EVERY_KEEP = 0;

/** How a turn lies on the kernel's grid. */
export interface Grid {
  part: TurnPart;
  cellsInRow: number;
  longest: number;
  /** By landing: its cell in a row, which is its stop's if it cannot throw on. */
  cellOf: Int32Array;
}

/** The chances times worths that add up to one throw. */
export interface Sum {
  /** The node that holds it. */
  node: number;
  terms: Map<number, number>;
  /** The maxima that it is the first to need. */
  maxima: number[];
}

/**
 * How to weigh the throw of one phase. A node is a cell of the grid, the better of two nodes, or a sum. Throws whose
 * options begin alike share those nodes, and so do the throws that follow for no points, which come first in `sums`.
 *
 * At any level but `EVERY_KEEP`, a higher stake is never worth less, and at every higher stake a landing with fewer than
 * `level` dice is best banked. So only the best-scoring keep for each landing counts, and those landings make one bank.
 */
export class Recipe {
  readonly sums: Sum[] = [];
  /** By node: its cell, counted from the start of the row being worked out, or -1. */
  readonly cell: number[] = [];
  /** By node: the two of which it is the better, or -1. */
  readonly first: number[] = [];
  readonly second: number[] = [];
  /** By node: the most rows that it can bank. With no more than that to go, it is a sure win. */
  readonly rows: number[] = [];
  private readonly byCell = new Map<number, number>();
  private readonly byPair: (Map<number, number> | undefined)[] = [];
  private readonly byPhase = new Map<number, number>();
  private readonly byTerms = new Map<string, number>();
  private readonly grid: Grid;
  private readonly level: number;
  private readonly banks: boolean[];

  constructor(grid: Grid, phase: number, level: number) {
    this.grid = grid;
    this.level = level;
    this.banks = grid.part.stops.map(isOpenBank);
    this.sumOf(phase, true);
  }

  private sumOf(phase: number, isWhole: boolean = false): number {
    const known = this.byPhase.get(phase);
    if (known !== undefined) return known;
    const { firstGroup, firstOption, chance, points, lands, next } = this.grid.part;
    for (let option = firstOption[firstGroup[phase]!]!; option < firstOption[firstGroup[phase + 1]!]!; option++) {
      if (points[option] === 0 && next[lands[option]!]! >= 0) this.sumOf(next[lands[option]!]!);
    }
    const sum: Sum = { node: this.add(-1, -1, -1, 0), terms: new Map(), maxima: [] };
    this.sums.push(sum);
    for (let group = firstGroup[phase]!; group < firstGroup[phase + 1]!; group++) {
      const node = this.bestOf(group);
      sum.terms.set(node, (sum.terms.get(node) ?? 0) + chance[group]!);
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

  /** The lesser keeps come first, since more throws have them in common. */
  private bestOf(group: number): number {
    const { level, banks } = this;
    const { part, cellOf, longest } = this.grid;
    const { firstOption, points, lands, next, stop, dice } = part;
    const [first, end] = [firstOption[group]!, firstOption[group + 1]!];
    const isBanked = (landing: number): boolean =>
      level !== EVERY_KEEP && banks[stop[landing]!] === true && (next[landing]! < 0 || dice[next[landing]!]! < level);
    let node = -1;
    for (let option = end - 1; option >= first; option--) {
      const landing = lands[option]!;
      if (points[option] === 0 || isBanked(landing)) continue;
      if (level !== EVERY_KEEP && lands.indexOf(landing, first) < option) continue;
      node = this.better(node, this.cellAt(Math.min(points[option]!, longest), cellOf[landing]!, stop[landing]!));
    }
    const bankedAt: number[] = [];
    for (let option = first; option < end; option++) {
      const landing = lands[option]!;
      const [rows, ending] = [Math.min(points[option]!, longest), stop[landing]!];
      // A landing is worth at least its bank, so only the first of the options with one stop can add anything.
      const isFirst = !bankedAt.includes(ending);
      if (isFirst) bankedAt.push(ending);
      if (rows > 0 ? isFirst && isBanked(landing) : ending >= 0)
        node = this.better(node, this.cellAt(rows, ending, ending));
      if (rows === 0 && next[landing]! >= 0) node = this.better(node, this.byPhase.get(next[landing]!)!);
    }
    return node;
  }

  private cellAt(rows: number, cellInRow: number, stop: number): number {
    const cell = rows * this.grid.cellsInRow + cellInRow;
    let node = this.byCell.get(cell);
    if (node === undefined) this.byCell.set(cell, (node = this.add(cell, -1, -1, this.banks[stop] ? rows : 0)));
    return node;
  }

  private better(first: number, second: number): number {
    if (first < 0 || first === second) return second;
    const pairs = (this.byPair[second] ??= new Map<number, number>());
    let node = pairs.get(first);
    if (node === undefined) {
      pairs.set(first, (node = this.add(-1, first, second, Math.max(this.rows[first]!, this.rows[second]!))));
      this.sums.at(-1)!.maxima.push(node);
    }
    return node;
  }

  private add(cell: number, first: number, second: number, rows: number): number {
    this.cell.push(cell);
    this.first.push(first);
    this.second.push(second);
    this.byPair.push(undefined);
    return this.rows.push(rows) - 1;
  }
}
