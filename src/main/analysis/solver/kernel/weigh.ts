import type { Layout } from './layout';
import { ENTRY } from './RecipeBook';
import {
  FLOATS,
  I32,
  i32,
  repeatUntilZero,
  repeatWhile,
  V128,
  WasmFunction,
  type Code,
  type Local,
  type Precision,
} from './wasm';
import { chooser, offsetsOf } from './worths';

/**
 * `weigh(recipe, row, rowsToGo)`: follows a recipe on the grid's row, and leaves the throw's worth in its `RESULT`.
 * It stops at the entries that are sure wins, since those add 0.
 */
export function weighFunction(layout: Layout, precision: Precision): WasmFunction {
  const floats = FLOATS[precision];
  const weigh = new WasmFunction();
  const [header, row, rowsToGo] = [weigh.parameter(), weigh.parameter(), weigh.parameter()];
  const [entry, first, second, target] = [weigh.local(I32), weigh.local(I32), weigh.local(I32), weigh.local(I32)];
  const chance = weigh.local(V128);
  const offsets = offsetsOf(layout);
  const sums = offsets.map(() => weigh.local(V128));
  const choose = chooser(layout, floats, weigh);

  const readChance = chance.set(floats.loadToAll(entry.get, ENTRY[precision]));
  const readCell = (cell: Local, field: number, from: Local = entry): Code =>
    cell.set(i32.add(row.get, i32.load(from.get, field)));
  const add = (worth: Code, offset: number): Code =>
    sums[offset / 16]!.set(floats.add(sums[offset / 16]!.get, floats.mul(chance.get, worth)));
  const nextEntry = entry.set(i32.add(entry.get, i32.of(ENTRY.bytes)));
  const isInDoubt = i32.less(i32.load(entry.get, ENTRY.rows), rowsToGo.get);

  weigh.body = repeatUntilZero(header.get, [
    sums.map((sum) => sum.set(floats.of(0))),
    entry.set(header.get),
    nextEntry,
    repeatWhile(isInDoubt, [
      readChance,
      readCell(first, ENTRY.first),
      readCell(second, ENTRY.second),
      readCell(target, ENTRY.third),
      choose(first.get, second.get, (best, offset) => [floats.store(target.get, offset, best), add(best, offset)]),
      nextEntry,
    ]),
    entry.set(i32.load(header.get, ENTRY.second)),
    repeatWhile(isInDoubt, [
      readChance,
      readCell(first, ENTRY.first),
      offsets.map((offset) => add(floats.load(first.get, offset), offset)),
      nextEntry,
    ]),
    readCell(target, ENTRY.first, header),
    sums.map((sum, vector) => floats.store(target.get, offsets[vector]!, sum.get)),
    header.set(i32.load(header.get, ENTRY.third)),
  ]);
  return weigh;
}
