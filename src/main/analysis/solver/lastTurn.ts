import { fixedPoint } from './fixedPoint';
import { PlainTurn } from './plainTurn';
import { BARRED, type TurnRules } from './turnRules';

/** A chance so small that leaving it out stays far below the solver's tolerance. */
export const NEGLIGIBLE = 1e-11;

const FIRST_ROWS = 128;

/** How a seat does when its turn is the last of the match. Past an array's end its chance is negligible. */
export interface LastTurn {
  /** By units: the best chance of banking that many or more. */
  reach: Float64Array;
  /** By units behind: the chance of winning, where banking exactly that many is a tie. */
  level: Float64Array;
  /** What a tie is worth: a half, or the chance in a play-off, in which this seat throws second. */
  tie: number;
}

/** The chance of winning of a seat that is `gap` points behind, and has the last turn. */
export function lastTurnChance({ reach, level, tie }: LastTurn, unit: number, gap: number, minimum: number): number {
  if (gap > 0 && gap >= minimum && gap % unit === 0) return level[gap / unit] ?? 0;
  const wins = reach[Math.max(Math.floor(gap / unit) + 1, Math.ceil(minimum / unit))] ?? 0;
  return gap === 0 ? wins + (1 - wins) * tie : wins;
}

/** The `reach` of a seat for up to `mostRows` stakes. It is shorter only if every further chance is negligible. */
export function reachOf(rules: TurnRules, mostRows: number): Float64Array {
  const hands = rules.table.sizes.length;
  for (let rows = Math.min(FIRST_ROWS, mostRows); ; rows = Math.min(rows * 3, mostRows)) {
    const turn = new PlainTurn(rules, rows);
    turn.run(rows, 0);
    const hopeless = (units: number): boolean =>
      rules.table.sizes.every((_, hand) => hand === 0 || turn.throwing(rows - units, hand) < NEGLIGIBLE);
    const length = firstWhere(1, rows, hopeless);
    if (length < rows || rows === mostRows) {
      return Float64Array.from({ length }, (_, units) => turn.throwing(rows - units, hands - 1));
    }
  }
}

/** The least whole number from `low` at which a test that stays true is true, or `high` if none below it is. */
export function firstWhere(low: number, high: number, test: (value: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function lastTurnOf(rules: TurnRules, reach: Float64Array, tie: number): LastTurn {
  const rows = reach.length;
  const turn = new PlainTurn(rules, rows + 1);
  turn.banks[rows] = tie;
  turn.run(rows + 1, 0);
  const full = rules.table.sizes.length - 1;
  return { reach, level: reach.map((_, behind) => turn.throwing(rows - behind, full)), tie };
}

export interface Contender {
  rules: TurnRules;
  reach: Float64Array;
}

/** The last turn of `second`, where a tie starts a play-off. A tie in that starts it again, hence the fixed point. */
export function lastTurnWithPlayOff(first: Contender, second: Contender, unit: number, minimum: number): LastTurn {
  const rows = first.reach.length;
  const opening = new PlainTurn(first.rules, rows);
  let last = lastTurnOf(second.rules, second.reach, 0.5);
  fixedPoint((tie) => {
    if (tie !== last.tie) last = lastTurnOf(second.rules, second.reach, tie);
    for (let row = 0; row < rows; row++) {
      opening.banks[row] = row * unit < minimum ? BARRED : 1 - lastTurnChance(last, unit, row * unit, minimum);
    }
    return 1 - opening.run(rows, 1 - lastTurnChance(last, unit, 0, minimum));
  }, last.tie);
  return last;
}
