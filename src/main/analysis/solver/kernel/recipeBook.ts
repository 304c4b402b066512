import { CELL } from './layout';
import type { Recipe } from './recipe';

/**
 * A recipe in memory is a header, a list of terms and a list of maxima. Each list rises by `rows`, up to an entry that
 * no turn can reach. A term is `chance` times the cell `first`. A maximum is of `first` and `second`, is also stored in
 * `third`, and counts likewise. The header has the chance of a Farkle, and in `first` the address of the maxima.
 */
export const ENTRY = { bytes: 24, chance: 0, first: 8, second: 12, third: 16, rows: 20 } as const;

const NEVER = 2 ** 30 - 1;

/** Lays recipes out for the code of `weigh.ts` to follow. */
export class RecipeBook {
  /** The most cells that a recipe needs for its maxima. */
  spareCells = 1;
  bytes = 0;
  private view = new DataView(new ArrayBuffer(2 ** 16));

  /** Returns the recipe's address. */
  add(recipe: Recipe): number {
    const { farkle, parent, cell, chance, firstChild, rows } = recipe;
    const start = this.bytes;
    const nodes = byRows(recipe);
    const places = new Int32Array(cell.length);
    this.entry(farkle, 0, 0, 0, 0);
    for (let index = 1; index < nodes.length; index++) {
      const node = nodes[index]!;
      places[node] = cell[node]! * CELL;
      if (parent[node] === 0 && chance[node]! > 0) this.entry(chance[node]!, places[node], 0, 0, rows[node]!);
    }
    this.entry(0, 0, 0, 0, NEVER);
    this.view.setInt32(start + ENTRY.first, this.bytes, true);
    // The maxima that nothing reads again all go to the first spare cell.
    let spare = 1;
    for (let index = 1; index < nodes.length; index++) {
      const node = nodes[index]!;
      if (parent[node] === 0) continue;
      places[node] = -CELL * (firstChild[node] === 0 ? 1 : ++spare);
      this.entry(chance[node]!, places[parent[node]!]!, cell[node]! * CELL, places[node], rows[node]!);
    }
    this.entry(0, 0, 0, 0, NEVER);
    this.spareCells = Math.max(this.spareCells, spare);
    return start;
  }

  contents(): Uint8Array {
    return new Uint8Array(this.view.buffer, 0, this.bytes);
  }

  private entry(chance: number, first: number, second: number, third: number, rows: number): void {
    const at = this.bytes;
    this.bytes += ENTRY.bytes;
    if (this.bytes > this.view.byteLength) this.view = new DataView(this.view.buffer.transfer(2 * this.bytes));
    this.view.setFloat64(at + ENTRY.chance, chance, true);
    this.view.setInt32(at + ENTRY.first, first, true);
    this.view.setInt32(at + ENTRY.second, second, true);
    this.view.setInt32(at + ENTRY.third, third, true);
    this.view.setInt32(at + ENTRY.rows, rows, true);
  }
}

/** The nodes by their rows, and then as they were made, so that a parent comes before its children. */
function byRows({ rows }: Recipe): Int32Array {
  const keys = new Float64Array(rows.length);
  for (let node = 0; node < rows.length; node++) keys[node] = rows[node]! * rows.length + node;
  keys.sort();
  const nodes = new Int32Array(rows.length);
  for (let index = 0; index < rows.length; index++) nodes[index] = keys[index]! % rows.length;
  return nodes;
}
