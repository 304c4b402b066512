import { BARRED, type TurnRules } from '../turnRules';
import { CELL, VECTORS, type Layout } from './layout';
import { EVERY_KEEP } from './recipe';
import { call, f64x2, I32, i32, repeatWhile, WasmFunction, when, type Code } from './wasm';

/** The addresses of the recipes. */
export interface Recipes {
  /** By hand, then by level up to its number of dice, past which they are all the same. */
  throws: number[][];
  bonus: number;
}

/** One vector of a cell, by its offset in the cell. */
type Vector = (offset: number) => Code;

const WEIGH = 0;

/**
 * `run(rows, orderedFrom)`: plays a turn in each lane, from the highest stake down. From row `orderedFrom` up, ending
 * the turn with more must never be worth less. Each hand's step of a row is written out, as are the hot-dice rules.
 */
export function turnFunction({ table, hotDice }: TurnRules, layout: Layout, recipes: Recipes): WasmFunction {
  const turn = new WasmFunction();
  const [stake, orderedFrom] = [turn.parameter(), turn.parameter()];
  const [row, rowsToGo, reachable] = [turn.local(I32), turn.local(I32), turn.local(I32)];
  const bankCell = i32.of(layout.bank);
  /** `fewest` is the fewest dice yet found worth throwing, and `level` is what that was in the rows above. */
  const [fewest, level] = [turn.local(I32), turn.local(I32)];
  const full = layout.hands - 1;

  const thrownCell = (hand: number): Code => i32.of(layout.thrown + hand * CELL);
  const thrown =
    (hand: number): Vector =>
    (offset) =>
      f64x2.load(thrownCell(hand), offset);
  const bank: Vector = (offset) => f64x2.load(bankCell, offset);
  const givenBank: Vector = (offset) => f64x2.load(i32.mul(stake.get, i32.of(CELL)), layout.banks + offset);
  const ending: Vector = (offset) =>
    f64x2.select(
      bank(offset),
      f64x2.load(i32.of(layout.farkle), offset),
      f64x2.greater(bank(offset), f64x2.of(BARRED - 1)),
    );
  const keep = (cell: number, worth: Vector): Code =>
    VECTORS.map((offset) => f64x2.store(row.get, cell * CELL + offset, worth(offset)));
  const beatsBank = (hand: number): Code =>
    f64x2.anyTrue(VECTORS.map((at) => f64x2.greater(thrown(hand)(at), bank(at))).reduce((a, b) => f64x2.or(a, b)));
  const isReachable = (cell: number): Code => i32.loadByte(reachable.get, cell);
  const weighBy = (recipe: Code, hand: number): Code => call(WEIGH, recipe, row.get, rowsToGo.get, thrownCell(hand));

  function recipeOf(hand: number): Code {
    const addresses = recipes.throws[hand]!;
    return addresses
      .slice(0, -1)
      .reduceRight<Code>(
        (above, address, at) => i32.select(i32.of(address), above, i32.less(level.get, i32.of(at + 1))),
        i32.of(addresses.at(-1)!),
      );
  }

  /** A throw is worth no more than it was at a higher stake, so where that already loses to the bank it is skipped. */
  function bankOrThrow(cell: number, hand: number, recipe: Code, ifThrown: Code = []): Code {
    const worthWeighing = i32.select(i32.or(beatsBank(hand), i32.isZero(level.get)), i32.of(0), isReachable(cell));
    const better: Vector = (offset) => f64x2.max(bank(offset), thrown(hand)(offset));
    return when(worthWeighing, [weighBy(recipe, hand), keep(cell, better), ifThrown], keep(cell, bank));
  }

  function handStep(hand: number): Code {
    const size = i32.of(table.sizes[hand]!);
    const noteSize = when(i32.less(size, fewest.get), when(beatsBank(hand), fewest.set(size)));
    return bankOrThrow(hand, hand, recipeOf(hand), noteSize);
  }

  function hotDiceStep(): Code {
    if (hotDice === 'off') return keep(0, ending);
    if (hotDice === 'forced') return [weighBy(recipeOf(full), full), keep(0, thrown(full))];
    return bankOrThrow(0, full, hotDice === 'optional' ? recipeOf(full) : i32.of(recipes.bonus));
  }

  const stepDown = [
    level.set(i32.select(i32.of(EVERY_KEEP), fewest.get, i32.less(stake.get, orderedFrom.get))),
    stake.set(i32.sub(stake.get, i32.of(1))),
    rowsToGo.set(i32.add(rowsToGo.get, i32.of(1))),
    row.set(i32.sub(row.get, i32.of(layout.rowBytes))),
  ];
  const hands = Array.from({ length: full }, (_, index) => index + 1);

  turn.body = [
    hands.map((hand) => VECTORS.map((offset) => f64x2.store(thrownCell(hand), offset, f64x2.of(0)))),
    fewest.set(i32.of(table.sizes[full]!)),
    row.set(i32.of(layout.top)),
    stepDown,
    repeatWhile(stake.get, [
      VECTORS.map((offset) => f64x2.store(bankCell, offset, f64x2.add(givenBank(offset), f64x2.of(-1)))),
      reachable.set(i32.add(i32.of(layout.reachable), i32.mul(stake.get, i32.of(layout.hands)))),
      keep(full, ending),
      hands.slice(0, -1).map(handStep),
      hotDiceStep(),
      stepDown,
    ]),
    weighBy(recipeOf(full), full),
  ];
  return turn;
}
