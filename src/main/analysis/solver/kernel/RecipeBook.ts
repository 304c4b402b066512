import { PASSING, RESULT } from './layout';
import type { Recipe } from './Recipe';

/**
 * In memory, each sum of a recipe is a header, a list of maxima and a list of terms. Each list rises by `rows`, up to an
 * entry that no turn can reach. A term is a chance, `fine` or `rough`, times the cell `first`. A maximum is of `first` and `second`, is also
 * stored in `third`, and counts likewise. The header has the sum's cell, the address of its terms, and that of the next
 * sum or 0.
 */
export const ENTRY = { bytes: 28, fine: 0, first: 8, second: 12, third: 16, rows: 20, rough: 24 } as const;

export const NEVER = 2 ** 30 - 1;

/** Lays recipes out for the code of `weigh.ts` to follow. */
export class RecipeBook {
  /** The most cells that a recipe needs under its row. */
  spareCells = -PASSING;
  bytes = 0;
  private view = new DataView(new ArrayBuffer(2 ** 16));
  private readonly cellBytes: number;

  constructor(cellBytes: number) {
    this.cellBytes = cellBytes;
  }

  /** Returns the recipe's address. */
  add({ sums, cell, first, second, rows }: Recipe): number {
    const start = this.bytes;
    const byRows = (a: number, b: number): number => rows[a]! - rows[b]! || a - b;
    // A maximum needs a cell of its own unless only the next one reads it.
    const lasting = new Uint8Array(cell.length);
    const lists = sums.map(({ terms, maxima }) => {
      const own = maxima.toSorted(byRows);
      own.forEach((node, index) => {
        if (first[node] !== own[index - 1]) lasting[first[node]!] = 1;
      });
      const others = [...terms.keys()].filter((node) => first[node]! < 0 || node < (maxima[0] ?? Infinity));
      for (const node of others) lasting[node] = 1;
      return { own, others: others.sort(byRows) };
    });
    let spare = PASSING;
    const places = cell.map((inGrid, node) => {
      if (inGrid >= 0) return inGrid * this.cellBytes;
      if (node === sums.at(-1)!.node) return RESULT * this.cellBytes;
      return (first[node]! < 0 || lasting[node] ? --spare : PASSING) * this.cellBytes;
    });
    this.spareCells = Math.max(this.spareCells, -spare);

    sums.forEach(({ node: result, terms }, index) => {
      const { own, others } = lists[index]!;
      const termsAt = this.bytes + (own.length + 2) * ENTRY.bytes;
      const nextAt = index + 1 < sums.length ? termsAt + (others.length + 1) * ENTRY.bytes : 0;
      this.entry(0, places[result]!, termsAt, nextAt, 0);
      for (const node of own) {
        this.entry(terms.get(node) ?? 0, places[first[node]!]!, places[second[node]!]!, places[node]!, rows[node]!);
      }
      this.entry(0, 0, 0, 0, NEVER);
      for (const node of others) this.entry(terms.get(node)!, places[node]!, 0, 0, rows[node]!);
      this.entry(0, 0, 0, 0, NEVER);
    });
    return start;
  }

  contents(): Uint8Array {
    return new Uint8Array(this.view.buffer, 0, this.bytes);
  }

  private entry(chance: number, first: number, second: number, third: number, rows: number): void {
    const at = this.bytes;
    this.bytes += ENTRY.bytes;
    if (this.bytes > this.view.byteLength) this.view = new DataView(this.view.buffer.transfer(2 * this.bytes));
    this.view.setFloat64(at + ENTRY.fine, chance, true);
    this.view.setFloat32(at + ENTRY.rough, chance, true);
    this.view.setInt32(at + ENTRY.first, first, true);
    this.view.setInt32(at + ENTRY.second, second, true);
    this.view.setInt32(at + ENTRY.third, third, true);
    this.view.setInt32(at + ENTRY.rows, rows, true);
  }
}
