import type { ThrowTable } from '../throwTable';
import { bonusScores, type TurnRules } from '../turnRules';

/**
 * How to weigh one throw: the chance of a Farkle, and a sum of chances times maxima. The maxima are a tree, so that
 * throws whose options begin alike share that work. A cell is counted from the start of the row being worked out.
 */
export class Recipe {
  farkle = 0;
  /** By node: the maximum of its parent and its own cell. Node 0 is the root, which has no value. */
  readonly parent = [0];
  readonly cell = [0];
  readonly chance = [0];
  readonly firstChild = [0];
  /** The most rows that it can bank on the way from the root. With fewer than that to go, it is a sure win. */
  readonly rows = [0];
  private readonly nextSibling = [0];

  child(parent: number, cell: number, rows: number): number {
    let node = this.firstChild[parent]!;
    while (node !== 0 && this.cell[node] !== cell) node = this.nextSibling[node]!;
    if (node !== 0) return node;
    this.nextSibling.push(this.firstChild[parent]!);
    this.firstChild.push(0);
    this.parent.push(parent);
    this.chance.push(0);
    this.rows.push(Math.max(rows, this.rows[parent]!));
    return (this.firstChild[parent] = this.cell.push(cell) - 1);
  }
}

/** The level at which nothing is pruned. */
export const EVERY_KEEP = 0;

/**
 * At any other level, a higher stake is never worth less, and at every higher stake a hand of fewer than `level` dice
 * is best banked. So only the best-scoring keep for each hand left counts, and the smaller hands make one bank.
 */
export function throwRecipe({ table, hotDice }: TurnRules, hand: number, level: number, step: number): Recipe {
  const { sizes, firstGroup, firstOption, points, left, chance } = table;
  const hands = sizes.length;
  const recipe = new Recipe();
  recipe.farkle = table.farkle[hand]!;
  for (let group = firstGroup[hand]!; group < firstGroup[hand + 1]!; group++) {
    let node = 0;
    let bestBank = 0;
    for (let first = firstOption[group]!, option = first; option < firstOption[group + 1]!; option++) {
      const leaves = left[option]!;
      const rows = Math.min(points[option]!, step);
      if (level !== EVERY_KEEP && option > first && left[option - 1] === leaves) continue;
      if (leaves !== 0 && sizes[leaves]! < level) {
        bestBank = Math.max(bestBank, rows);
        continue;
      }
      node = recipe.child(node, rows * hands + leaves, leaves === 0 && hotDice === 'forced' ? 0 : rows);
    }
    if (bestBank > recipe.rows[node]!) node = recipe.child(node, endingCell(table, bestBank), bestBank);
    recipe.chance[node]! += chance[group]!;
  }
  return recipe;
}

export function bonusRecipe({ table, hotDice }: TurnRules, step: number): Recipe {
  const recipe = new Recipe();
  const scores = bonusScores(table);
  const blank = table.farkle.at(-1)!;
  if (hotDice === 'safe-bonus-roll') scores.set(0, blank);
  else recipe.farkle = blank;
  for (const [points, chance] of scores) {
    const node = recipe.child(0, endingCell(table, Math.min(points, step)), points);
    recipe.chance[node]! += chance;
  }
  return recipe;
}

function endingCell({ sizes }: ThrowTable, rows: number): number {
  return (rows + 1) * sizes.length - 1;
}
