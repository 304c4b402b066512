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
  when,
  type Code,
  type Local,
  type Precision,
} from './wasm';
import { chooser, offsetsOf } from './worths';

const TERMS_TO_CARRY = 16;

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
    sums[offset / 16]!.set(floats.mulAdd(chance.get, worth, sums[offset / 16]!.get));
  // Hundreds of rough terms would add up to an error of a millionth. So every few terms, all of the running sum that
  // fits is moved into a total, and what rounding leaves over stays behind (Dekker's Fast2Sum).
  const totals = precision === 'rough' ? offsets.map(() => weigh.local(V128)) : [];
  const [terms, raised] = [weigh.local(I32), weigh.local(V128)];
  const carry = totals.map((total, at) => [
    raised.set(floats.add(total.get, sums[at]!.get)),
    sums[at]!.set(floats.sub(sums[at]!.get, floats.sub(raised.get, total.get))),
    total.set(raised.get),
  ]);
  const carryNowAndThen = [
    terms.set(i32.add(terms.get, i32.of(1))),
    when(i32.isZero(i32.and(terms.get, i32.of(TERMS_TO_CARRY - 1))), carry),
  ];
  const nextEntry = [entry.set(i32.add(entry.get, i32.of(ENTRY.bytes))), totals.length > 0 ? carryNowAndThen : []];
  const resultOf = (at: number): Code => (totals[at] ? floats.add(totals[at].get, sums[at]!.get) : sums[at]!.get);
  const isInDoubt = i32.less(i32.load(entry.get, ENTRY.rows), rowsToGo.get);

  weigh.body = repeatUntilZero(header.get, [
    [...sums, ...totals].map((sum) => sum.set(floats.of(0))),
    terms.set(i32.of(0)),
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
    offsets.map((offset, vector) => floats.store(target.get, offset, resultOf(vector))),
    header.set(i32.load(header.get, ENTRY.third)),
  ]);
  return weigh;
}
