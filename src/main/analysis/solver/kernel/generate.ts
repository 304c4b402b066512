import { hasBonusThrow } from '../../turn/ruleNames';
import { forcedBankChance, longestStep, type TurnRules } from '../turnRules';
import { layoutOf, vectorsOf, type Layout } from './layout';
import { reachableCells } from './reachable';
import { bonusRecipe, EVERY_KEEP, throwRecipe } from './recipe';
import { RecipeBook } from './recipeBook';
import { turnFunction, type Recipes } from './turnCode';
import { assemble } from './wasm';
import { weighFunction } from './weigh';

/** The turn of one set of dice under one profile, ready to compile. It is plain data. */
export interface Kernel {
  rules: TurnRules;
  recipes: Recipes;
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
  return {
    rules,
    recipes: { throws, bonus },
    layout,
    tables,
    forcedBank: hotDice === 'forced' ? forcedBankChance(table) : null,
    weighsEveryKeep,
  };
}

/** Code that plays the first `lanes` turns, and leaves the others alone. */
export function compileKernel({ rules, layout, recipes }: Kernel, lanes: number): WebAssembly.Module {
  const vectors = vectorsOf(lanes);
  return new WebAssembly.Module(
    assemble([weighFunction(layout, vectors), turnFunction(rules, layout, recipes, vectors)]),
  );
}
