import { CELL } from './layout';
import type { Recipe } from './recipe';

/** A recipe in memory is a header, its terms, and its maxima. Each of those is one entry, with these fields. */
export const ENTRY = { bytes: 24, chance: 0, first: 8, second: 12, third: 16 } as const;

/** Lays recipes out for the code of `weigh.ts` to follow. */
export class RecipeBook {
  /** The most cells that a recipe needs for its maxima. */
  spareCells = 1;
  private readonly chances: number[] = [];
  private readonly addresses: number[] = [];

  get bytes(): number {
    return this.chances.length * ENTRY.bytes;
  }

  /** Returns the recipe's address. */
  add({ farkle, parent, cell, chance, firstChild }: Recipe): number {
    const start = this.bytes;
    const header = this.addresses.length;
    this.entry(farkle, 0, 0, 0);
    const places = cell.map((own) => own * CELL);
    for (let node = 1; node < cell.length; node++) {
      if (parent[node] === 0 && chance[node]! > 0) this.entry(chance[node]!, places[node]!, 0, 0);
    }
    this.addresses[header] = this.bytes;
    // The maxima that nothing reads again all go to the first spare cell.
    let spare = 1;
    for (let node = 1; node < cell.length; node++) {
      if (parent[node] === 0) continue;
      places[node] = -CELL * (firstChild[node] === 0 ? 1 : ++spare);
      this.entry(chance[node]!, places[parent[node]!]!, cell[node]! * CELL, places[node]!);
    }
    this.addresses[header + 1] = this.bytes;
    this.spareCells = Math.max(this.spareCells, spare);
    return start;
  }

  writeTo(memory: ArrayBufferLike): void {
    const view = new DataView(memory);
    for (let entry = 0; entry < this.chances.length; entry++) {
      const at = entry * ENTRY.bytes;
      view.setFloat64(at + ENTRY.chance, this.chances[entry]!, true);
      view.setInt32(at + ENTRY.first, this.addresses[3 * entry]!, true);
      view.setInt32(at + ENTRY.second, this.addresses[3 * entry + 1]!, true);
      view.setInt32(at + ENTRY.third, this.addresses[3 * entry + 2]!, true);
    }
  }

  private entry(chance: number, first: number, second: number, third: number): void {
    this.chances.push(chance);
    this.addresses.push(first, second, third);
  }
}
