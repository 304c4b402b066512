import type { Kernel } from './generate';
import { CHANCE_BYTES, PAIR, RUN } from './RecipeBook';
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
} from './wasm';
import { chooser, offsetsOf } from './worths';

/**
 * `weigh(recipe, row, rowsToGo, thrown)`: follows a recipe on the grid's row, and puts the throw's worth in `thrown`.
 * It stops at the entries that are sure wins, since those add 0.
 */
export function weighFunction({ layout, precision, kinds }: Kernel): WasmFunction {
  const floats = FLOATS[precision];
  const weigh = new WasmFunction();
  const [run, row, rowsToGo, thrown] = [weigh.parameter(), weigh.parameter(), weigh.parameter(), weigh.parameter()];
  const [entry, kind, result] = [weigh.local(I32), weigh.local(I32), weigh.local(I32)];
  const cells = Array.from({ length: Math.max(2, ...kinds.map((each) => Math.abs(each) + 1)) }, () => weigh.local(I32));
  const chances = [weigh.local(V128), weigh.local(V128)];
  const offsets = offsetsOf(layout);
  const sums = offsets.map(() => weigh.local(V128));
  const choose = chooser(layout, floats, weigh);

  /** Does this for each entry of the run that is in doubt. */
  function forEachEntry(chanceCount: number, cellCount: number, body: Code): Code {
    const chanceAt = (index: number): number => 4 + index * CHANCE_BYTES[precision];
    const cellAt = (index: number): number => chanceAt(chanceCount) + 4 * index;
    return repeatWhile(i32.less(i32.load(entry.get), rowsToGo.get), [
      chances.slice(0, chanceCount).map((chance, at) => chance.set(floats.loadToAll(entry.get, chanceAt(at)))),
      cells.slice(0, cellCount).map((cell, at) => cell.set(i32.add(row.get, i32.load(entry.get, cellAt(at))))),
      body,
      entry.set(i32.add(entry.get, i32.of(cellAt(cellCount)))),
    ]);
  }
  const sumAt = (offset: number): Local => sums[offset / 16]!;
  const add = (worth: Code, offset: number): Code =>
    sumAt(offset).set(floats.mulAdd(chances[0]!.get, worth, sumAt(offset).get));
  const addresses = cells.map(({ get }) => get);

  function follow(kind: number): Code {
    if (kind < 0) {
      const keep = (best: Code, at: number): Code => [floats.store(addresses[-kind]!, at, best), add(best, at)];
      return forEachEntry(1, 1 - kind, choose(addresses.slice(0, -kind), keep));
    }
    if (kind !== PAIR) return forEachEntry(1, kind, choose(addresses.slice(0, kind), add));
    // The two are added to each other first, so that the sum waits for one addition only.
    const both = (at: number): Code =>
      floats.mulAdd(
        chances[0]!.get,
        floats.load(addresses[0]!, at),
        floats.mul(chances[1]!.get, floats.load(addresses[1]!, at)),
      );
    return forEachEntry(
      2,
      2,
      offsets.map((at) => sumAt(at).set(floats.add(sumAt(at).get, both(at)))),
    );
  }

  // Hundreds of rough terms would add up to an error of a millionth. So after each run, all of the running sum that
  // fits is moved into a total, and what rounding leaves over stays behind (Dekker's Fast2Sum).
  const totals = precision === 'rough' ? offsets.map(() => weigh.local(V128)) : [];
  const raised = weigh.local(V128);
  const carry = totals.map((total, at) => [
    raised.set(floats.add(total.get, sums[at]!.get)),
    sums[at]!.set(floats.sub(sums[at]!.get, floats.sub(raised.get, total.get))),
    total.set(raised.get),
  ]);
  const finishSum = [
    result.set(i32.select(i32.add(row.get, result.get), thrown.get, run.get)),
    sums.map(({ get }, at) => floats.store(result.get, 16 * at, totals[at] ? floats.add(totals[at].get, get) : get)),
    [...sums, ...totals].map((sum) => sum.set(floats.of(0))),
  ];

  weigh.body = repeatUntilZero(run.get, [
    kind.set(i32.load(run.get, RUN.kind)),
    result.set(i32.load(run.get, RUN.result)),
    entry.set(i32.add(run.get, i32.of(RUN.bytes))),
    run.set(i32.load(run.get, RUN.next)),
    kinds.reduceRight<Code>((others, each) => when(i32.differs(kind.get, i32.of(each)), others, follow(each)), []),
    when(result.get, finishSum, carry),
  ]);
  return weigh;
}
