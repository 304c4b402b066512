import { BARRED, type TurnRules } from '../turnRules';
import { CELL, type Layout } from './layout';
import { EVERY_KEEP } from './recipe';
import { call, f64x2, I32, i32, repeatWhile, V128, WasmFunction, when, type Code } from './wasm';

/** The addresses of the recipes. */
export interface Recipes {
  /** By hand, then by level up to its number of dice, past which they are all the same. */
  throws: number[][];
  bonus: number;
}

/** The code for each vector of a cell. */
type Lanes = Code[];

const WEIGH = 0;

/**
 * `run(rows, orderedFrom)`: plays a turn in each lane, from the highest stake down. From row `orderedFrom` up, ending
 * the turn with more must never be worth less. Each hand's step of a row is written out, as are the hot-dice rules.
 */
export function turnFunction(
  { table, hotDice }: TurnRules,
  layout: Layout,
  recipes: Recipes,
  vectors: readonly number[],
): WasmFunction {
  const turn = new WasmFunction();
  const [stake, orderedFrom] = [turn.parameter(), turn.parameter()];
  const [row, rowsToGo, reachable] = [turn.local(I32), turn.local(I32), turn.local(I32)];
  /** `fewest` is the fewest dice yet found worth throwing, and `level` is what that was in the rows above. */
  const [fewest, level] = [turn.local(I32), turn.local(I32)];
  const bankLocals = vectors.map(() => turn.local(V128));
  const full = layout.hands - 1;

  const load = (address: Code, offset: number): Lanes => vectors.map((vector) => f64x2.load(address, offset + vector));
  const store = (address: Code, offset: number, lanes: Lanes): Code =>
    vectors.map((vector, index) => f64x2.store(address, offset + vector, lanes[index]!));
  const zero = i32.of(0);
  const thrownAt = (hand: number): number => layout.thrown + hand * CELL;
  const thrown = (hand: number): Lanes => load(zero, thrownAt(hand));
  const bank = bankLocals.map((local) => local.get);
  const ending = pairs(bank, load(zero, layout.farkle), (banked, farkle) =>
    f64x2.select(banked, farkle, f64x2.greater(banked, f64x2.of(BARRED - 1))),
  );
  const keep = (cell: number, worth: Lanes): Code => store(row.get, cell * CELL, worth);
  const beatsBank = (hand: number): Code =>
    f64x2.anyTrue(pairs(thrown(hand), bank, f64x2.greater).reduce((one, other) => f64x2.or(one, other)));
  const weigh = (recipe: Code, hand: number): Code =>
    call(WEIGH, recipe, row.get, rowsToGo.get, i32.of(thrownAt(hand)));

  function recipeOf(hand: number): Code {
    return recipes.throws[hand]!.map(i32.of).reduceRight((above, address, at) =>
      i32.select(address, above, i32.less(level.get, i32.of(at + 1))),
    );
  }

  /** A throw is worth no more than it was at a higher stake, so where that already loses to the bank it is skipped. */
  function bankOrThrow(cell: number, hand: number, recipe: Code, ifWeighed: Code = []): Code {
    const weighed = [weigh(recipe, hand), keep(cell, pairs(bank, thrown(hand), f64x2.max)), ifWeighed];
    const mayBeat = i32.or(beatsBank(hand), i32.isZero(level.get));
    return when(i32.loadByte(reachable.get, cell), when(mayBeat, weighed, keep(cell, bank)));
  }

  function handStep(hand: number): Code {
    const size = i32.of(table.sizes[hand]!);
    const noteSize = when(i32.less(size, fewest.get), when(beatsBank(hand), fewest.set(size)));
    return bankOrThrow(hand, hand, recipeOf(hand), noteSize);
  }

  function hotDiceStep(): Code {
    if (hotDice === 'off') return keep(0, ending);
    if (hotDice === 'forced') return [weigh(recipeOf(full), full), keep(0, thrown(full))];
    return bankOrThrow(0, full, hotDice === 'optional' ? recipeOf(full) : i32.of(recipes.bonus));
  }

  const stepDown = [
    level.set(i32.select(i32.of(EVERY_KEEP), fewest.get, i32.less(stake.get, orderedFrom.get))),
    stake.set(i32.sub(stake.get, i32.of(1))),
    rowsToGo.set(i32.add(rowsToGo.get, i32.of(1))),
    row.set(i32.sub(row.get, i32.of(layout.rowBytes))),
  ];
  const givenBank = load(i32.mul(stake.get, i32.of(CELL)), layout.banks);
  const sureWin = vectors.map(() => f64x2.of(0));
  const hands = Array.from({ length: full }, (_, index) => index + 1);

  turn.body = [
    hands.map((hand) => store(zero, thrownAt(hand), sureWin)),
    fewest.set(i32.of(table.sizes[full]!)),
    row.set(i32.of(layout.top)),
    stepDown,
    repeatWhile(stake.get, [
      bankLocals.map((local, vector) => local.set(f64x2.add(givenBank[vector]!, f64x2.of(-1)))),
      reachable.set(i32.add(i32.of(layout.reachable), i32.mul(stake.get, i32.of(layout.hands)))),
      keep(full, ending),
      hands.slice(0, -1).map(handStep),
      hotDiceStep(),
      stepDown,
    ]),
    weigh(recipeOf(full), full),
  ];
  return turn;
}

function pairs(one: Lanes, other: Lanes, combine: (one: Code, other: Code) => Code): Lanes {
  return one.map((vector, index) => combine(vector, other[index]!));
}
