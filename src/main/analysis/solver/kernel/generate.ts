import { hasBonusThrow } from '../../../engine/turn';
import { forcedBankChance, longestStep, type TurnRules } from '../turnRules';
import { layoutOf, type Layout } from './layout';
import { reachableCells } from './reachable';
import { bonusRecipe, EVERY_KEEP, throwRecipe } from './recipe';
import { RecipeBook } from './recipeBook';
import { turnFunction } from './turnCode';
import { assemble } from './wasm';
import { weighFunction } from './weigh';

/** The turn of one set of dice under one profile, as WebAssembly. It is plain data. */
export interface Kernel {
  code: Uint8Array;
  layout: Layout;
  /** What its memory starts with. */
  tables: Uint8Array;
  /** See `forcedBankChance`. Null where hot dice are not forced. */
  forcedBank: number | null;
  /** Whether it can play a turn in which banking more is worth less. */
  weighsEveryKeep: boolean;
}

export function generateKernel(rules: TurnRules, mostRows: number, weighsEveryKeep: boolean): Kernel {
  const { table, hotDice } = rules;
  const step = longestStep(table, mostRows);
  const book = new RecipeBook();
  const throws = Array.from(table.sizes, (size, hand) => {
    const add = (level: number): number => book.add(throwRecipe(rules, hand, level, step));
    const pruned = Array.from({ length: size }, (_, index) => add(index + 1));
    return [weighsEveryKeep ? add(EVERY_KEEP) : (pruned[0] ?? 0), ...pruned];
  });
  const bonus = hasBonusThrow(hotDice) ? book.add(bonusRecipe(rules, step)) : 0;

  const layout = layoutOf(table.sizes.length, mostRows, step, book.bytes, book.spareCells);
  const tables = new Uint8Array(new SharedArrayBuffer(layout.farkle));
  tables.set(book.contents());
  tables.set(reachableCells(rules, mostRows), layout.reachable);
  const code = assemble([weighFunction(layout), turnFunction(rules, layout, { throws, bonus })]);
  return {
    code,
    layout,
    tables,
    forcedBank: hotDice === 'forced' ? forcedBankChance(table) : null,
    weighsEveryKeep,
  };
}
