import type { Layout } from './layout';
import { ENTRY } from './recipeBook';
import { f64x2, I32, i32, repeatWhile, V128, WasmFunction, type Code, type Local } from './wasm';

/**
 * `weigh(recipe, row, rowsToGo, result)`: follows a recipe on the grid's row, and stores the throw's worth in a cell.
 * It stops at the entries that are sure wins, since those add 0.
 */
export function weighFunction(layout: Layout, vectors: readonly number[]): WasmFunction {
  const weigh = new WasmFunction();
  const [entry, row, rowsToGo, result] = [weigh.parameter(), weigh.parameter(), weigh.parameter(), weigh.parameter()];
  const maxima = weigh.local(I32);
  const [first, second, target] = [weigh.local(I32), weigh.local(I32), weigh.local(I32)];
  const [chance, best] = [weigh.local(V128), weigh.local(V128)];
  const sums = vectors.map((offset) => ({ offset, sum: weigh.local(V128) }));

  const readChance = chance.set(f64x2.loadTwice(entry.get, ENTRY.chance));
  const readCell = (cell: Local, field: number): Code => cell.set(i32.add(row.get, i32.load(entry.get, field)));
  const addTo = (sum: Local, worth: Code): Code => sum.set(f64x2.add(sum.get, f64x2.mul(chance.get, worth)));
  const nextEntry = entry.set(i32.add(entry.get, i32.of(ENTRY.bytes)));
  const isInDoubt = i32.less(i32.load(entry.get, ENTRY.rows), rowsToGo.get);

  weigh.body = [
    readChance,
    maxima.set(i32.load(entry.get, ENTRY.first)),
    sums.map(({ sum, offset }) => sum.set(f64x2.mul(chance.get, f64x2.load(i32.of(layout.farkle), offset)))),
    nextEntry,
    repeatWhile(isInDoubt, [
      readChance,
      readCell(first, ENTRY.first),
      sums.map(({ sum, offset }) => addTo(sum, f64x2.load(first.get, offset))),
      nextEntry,
    ]),
    entry.set(maxima.get),
    repeatWhile(isInDoubt, [
      readChance,
      readCell(first, ENTRY.first),
      readCell(second, ENTRY.second),
      readCell(target, ENTRY.third),
      sums.map(({ sum, offset }) => [
        best.set(f64x2.max(f64x2.load(first.get, offset), f64x2.load(second.get, offset))),
        f64x2.store(target.get, offset, best.get),
        addTo(sum, best.get),
      ]),
      nextEntry,
    ]),
    sums.map(({ sum, offset }) => f64x2.store(result.get, offset, sum.get)),
  ];
  return weigh;
}
