import type { Recipe, Sum } from './Recipe';
import type { Precision } from './wasm';

export const NEVER = 2 ** 30 - 1;

/**
 * In memory, a recipe is a chain of runs. A run is this header, and then entries of one kind. `result` is the cell of
 * the sum that it completes, or 0. Its first field is `NEVER`, which ends the entries before it.
 */
export const RUN = { bytes: 16, kind: 4, next: 8, result: 12 } as const;

/**
 * An entry is the rows that it can bank, which rise along a run, and then chances and cells. A kind from 2 up is a
 * chance times the best of so many cells. Below 0 it is the same, and that best is also stored in one more cell.
 * `PAIR` is two chances, each times a cell.
 */
export const PAIR = 1;
export const CHANCE_BYTES: Record<Precision, number> = { fine: 8, rough: 4 };

const MOST_CELLS = 6;
const CELLS_WHEN_STORED = [2, 3, 4];
/** A run of fewer entries costs more to begin than it saves. */
const FEWEST_IN_RUN = 4;
/** Rough sums carry their rounding after each run. */
const MOST_IN_RUN: Record<Precision, number> = { fine: Infinity, rough: 24 };

/** Lays recipes out for the code of `weigh.ts` to follow. */
export class RecipeBook {
  /** The most cells that a recipe needs under its row. */
  spareCells = 0;
  bytes = 0;
  readonly kinds = new Set<number>();
  private view = new DataView(new ArrayBuffer(2 ** 16));
  private run = -1;
  /** What rounding has taken from a sum's chances. The next gets it, or every throw would lose the same little. */
  private leftOver = 0;
  private readonly cellBytes: number;
  private readonly precision: Precision;

  constructor(cellBytes: number, precision: Precision) {
    this.cellBytes = cellBytes;
    this.precision = precision;
  }

  /** Returns the recipe's address. */
  add(recipe: Recipe): number {
    const { sums, cell, of, rows } = recipe;
    const start = this.bytes;
    const isStored = storedNodes(recipe);
    const byRows = (a: number, b: number): number => rows[a]! - rows[b]! || a - b;
    const places = cell.map((inGrid) => inGrid * this.cellBytes);
    let spare = 0;
    this.run = -1;
    for (const sum of sums) {
      const { terms, maxima } = sum;
      this.leftOver = 0;
      const stored = maxima.filter((node) => isStored[node]).sort(byRows);
      for (const node of stored) places[node] = --spare * this.cellBytes;
      this.addStored(recipe, stored, terms, places);
      const others = maxima.filter((node) => !isStored[node]);
      byLength(others, of).forEach((nodes, kind) =>
        nodes.sort(byRows).forEach((node, index) => {
          this.begin(kind, index, rows[node]!, terms.get(node)!);
          for (let at = 0; at < kind; at++) this.whole(places[of[node]![at] ?? of[node]![0]!]!);
        }),
      );
      const plain = [...terms.keys()].filter((node) => node < sum.node).sort(byRows);
      this.addPairs(recipe, plain, terms, places);
      if (terms.size === 0) this.beginRun(PAIR);
      places[sum.node] = --spare * this.cellBytes;
      this.view.setInt32(this.run + RUN.result, places[sum.node]!, true);
    }
    this.whole(NEVER);
    this.spareCells = Math.max(this.spareCells, -spare);
    return start;
  }

  contents(): Uint8Array {
    return new Uint8Array(this.view.buffer, 0, this.bytes);
  }

  /** These read each other, so they make one list. A maximum of more cells than its entries have takes several. */
  private addStored({ of, rows }: Recipe, nodes: readonly number[], terms: Sum['terms'], places: number[]): void {
    const costs = CELLS_WHEN_STORED.map((cells) =>
      nodes.reduce((cost, node) => cost + Math.ceil((of[node]!.length - 1) / (cells - 1)) * (cells + 1.5), 0),
    );
    const cells = CELLS_WHEN_STORED[costs.indexOf(Math.min(...costs))]!;
    let index = 0;
    for (const node of nodes) {
      const parts = of[node]!;
      for (let from = 1, before = parts[0]!; from < parts.length; before = node) {
        const end = from + cells - 1;
        this.begin(-cells, index++, rows[node]!, end < parts.length ? 0 : (terms.get(node) ?? 0));
        this.whole(places[before]!);
        for (; from < end; from++) this.whole(places[parts[from] ?? before]!);
        this.whole(places[node]!);
      }
    }
  }

  private addPairs({ of, rows }: Recipe, nodes: readonly number[], terms: Sum['terms'], places: number[]): void {
    for (let at = 0, index = 0; at < nodes.length; at++, index++) {
      const [node, next] = [nodes[at]!, nodes[at + 1] ?? -1];
      // A maximum that is a sure win is never stored, so it may be read only where it is not.
      const partner = next >= 0 && (of[next]!.length === 0 || rows[next] === rows[node]) ? nodes[++at]! : node;
      this.begin(PAIR, index, rows[node]!, terms.get(node)!);
      this.chance(partner === node ? 0 : terms.get(partner)!);
      this.whole(places[node]!);
      this.whole(places[partner]!);
    }
  }

  /** Begins the entry with this index in its list. */
  private begin(kind: number, index: number, rows: number, chance: number): void {
    if (index % MOST_IN_RUN[this.precision] === 0) this.beginRun(kind);
    this.whole(rows);
    this.chance(chance);
  }

  private beginRun(kind: number): void {
    if (this.run >= 0) this.view.setInt32(this.run + RUN.next, this.bytes, true);
    this.run = this.bytes;
    this.kinds.add(kind);
    for (const field of [NEVER, kind, 0, 0]) this.whole(field);
  }

  private whole(number: number): void {
    const at = this.take(4);
    this.view.setInt32(at, number, true);
  }

  private chance(chance: number): void {
    const at = this.take(CHANCE_BYTES[this.precision]);
    if (this.precision === 'fine') return this.view.setFloat64(at, chance, true);
    const rough = chance > 0 ? Math.max(0, Math.fround(chance + this.leftOver)) : 0;
    this.leftOver += chance - rough;
    this.view.setFloat32(at, rough, true);
  }

  private take(bytes: number): number {
    this.bytes += bytes;
    if (this.bytes > this.view.byteLength) this.view = new DataView(this.view.buffer.transfer(2 * this.bytes));
    return this.bytes - bytes;
  }
}

/** By node: 1 if a maximum or a later sum reads it, or if it is the best of too many for one entry. */
function storedNodes({ sums, of }: Recipe): Uint8Array {
  const isStored = new Uint8Array(of.length);
  for (const { node: own, maxima, terms } of sums) {
    for (const node of maxima) {
      for (const part of of[node]!) isStored[part] = 1;
      if (of[node]!.length > MOST_CELLS) isStored[node] = 1;
    }
    for (const node of terms.keys()) if (node < own) isStored[node] = 1;
  }
  return isStored;
}

/** By how many cells their entries have. A few of one length join the next. */
function byLength(maxima: readonly number[], of: Recipe['of']): number[][] {
  const lists: number[][] = [];
  for (const node of maxima) (lists[of[node]!.length] ??= []).push(node);
  for (let length = 2; length + 1 < lists.length; length++) {
    const list = lists[length];
    if (list && list.length < FEWEST_IN_RUN) (lists[length + 1] ??= []).push(...list.splice(0));
  }
  return lists;
}
