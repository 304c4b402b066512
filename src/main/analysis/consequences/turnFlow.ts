import { hasBonusThrow } from '../../engine/turn';
import type { TurnPlan, TurnTerms } from '../turnPlan';
import type { Option, TurnTable } from '../turnTable';

/** One way for a throw to go. Stakes are counted in the table's unit. */
interface Branch {
  chance: number;
  /** The most that could be banked from this throw. */
  offer: number;
  /** The next throw, or null where the turn ends. */
  next: Throw | null;
  /** What is banked where it ends. 0 is a lost turn. */
  banked: number;
}

interface Throw {
  /** The chance of coming to it, in the walk under way. */
  reached: number;
  branches: Branch[];
}

/** Every throw that a turn played for points can come to, each after those that lead to it. */
export type TurnFlow = readonly Throw[];

/** Hot dice give a turn no last throw, so those less likely than this are left out. */
const NEGLIGIBLE = 1e-15;
const MOST_BRANCHES = 1_500_000;
const MOST_ROWS = 200_000;

/** Null where a turn has too many outcomes to list. */
export function turnFlowOf(table: TurnTable, plan: TurnPlan, { hotDice, minimum }: TurnTerms): TurnFlow | null {
  const { hands, unit } = table;
  const full = hands.length - 1;
  const reach = Math.max(...(hands[full]?.groups ?? []).map(({ options }) => (options[0]?.points ?? 0) / unit));
  const bankable = (row: number): number => (row * unit >= minimum ? row : 0);
  const offerOf = (row: number, left: number): number => (left === 0 && hotDice === 'forced' ? 0 : bankable(row));

  // By stake, and then by the hand that is left. Hand 0 is hot dice.
  const throwValues: number[][] = [];
  const throws = new Map<number, Throw[]>();

  function throwValue(row: number, left: number): number {
    // In rising order, which is how a plan answers fastest.
    for (let stake = throwValues.length * unit; throwValues.length <= row; stake += unit) {
      throwValues.push(
        hands.map(({ hand }) => {
          if (hand === 0 && hotDice === 'off') return -Infinity;
          if (hand === 0 && hasBonusThrow(hotDice)) return plan.bonusValue(stake);
          return plan.throwValue(stake, hand || (hands[full]?.hand ?? 0));
        }),
      );
    }
    return throwValues[row]?.[left] ?? 0;
  }

  function throwAt(row: number, left: number): Throw {
    const ofRow = throws.get(row) ?? [];
    throws.set(row, ofRow);
    return (ofRow[left === 0 && !hasBonusThrow(hotDice) ? full : left] ??= { reached: 0, branches: [] });
  }

  function bestBranch(row: number, chance: number, options: readonly Option[]): Branch {
    let [offer, best, bestRow, bestLeft] = [0, -Infinity, 0, 0];
    for (const { points, left } of options) {
      const after = row + points / unit;
      const value = throwValue(after, left);
      offer = Math.max(offer, offerOf(after, left));
      if (value > best) [best, bestRow, bestLeft] = [value, after, left];
    }
    const stops = best === -Infinity || (offer > 0 && offer * unit >= best);
    return { chance, offer, next: stops ? null : throwAt(bestRow, bestLeft), banked: offer };
  }

  function branchesOf(row: number, left: number): Branch[] {
    const { farkle = 0, groups = [] } = hands[left || full] ?? {};
    const ends = (chance: number, banked: number): Branch => ({ chance, offer: banked, next: null, banked });
    if (left > 0) return [ends(farkle, 0), ...groups.map(({ chance, options }) => bestBranch(row, chance, options))];
    return [
      ends(farkle, hotDice === 'safe-bonus-roll' ? bankable(row) : 0),
      ...groups.map(({ chance, options }) => ends(chance, bankable(row + (options[0]?.points ?? 0) / unit))),
    ];
  }

  const flow: Throw[] = [];
  let branches = 0;
  throwAt(0, full).reached = 1;
  for (let row = 0; throws.size > 0; row++) {
    if (row + reach > MOST_ROWS || branches > MOST_BRANCHES) return null;
    throws.get(row)?.forEach((thrown, left) => {
      if (thrown.reached < NEGLIGIBLE) return;
      thrown.branches = branchesOf(row, left);
      for (const { chance, next } of thrown.branches) if (next) next.reached += thrown.reached * chance;
      branches += thrown.branches.length;
      flow.push(thrown);
    });
    throws.delete(row);
  }
  return flow;
}

export function sizeOf(flow: TurnFlow): number {
  return flow.reduce((sum, { branches }) => sum + branches.length, 0);
}

/** The chance of each bank, in the table's unit. A player who can bank `enough` does, and that counts as `enough`. */
export function endsOf(flow: TurnFlow, enough: number = Infinity): Float64Array {
  const highest = (most: number, { branches }: Throw): number =>
    branches.reduce((top, { offer }) => Math.max(top, offer), most);
  const ends = new Float64Array(1 + (enough === Infinity ? flow.reduce(highest, 0) : enough));
  flow.forEach((thrown, index) => (thrown.reached = index === 0 ? 1 : 0));
  for (const { reached, branches } of flow) {
    if (reached === 0) continue;
    for (const { chance, offer, next, banked } of branches) {
      const end = offer >= enough ? enough : banked;
      if (next && offer < enough) next.reached += reached * chance;
      else ends[end] = (ends[end] ?? 0) + reached * chance;
    }
  }
  return ends;
}
