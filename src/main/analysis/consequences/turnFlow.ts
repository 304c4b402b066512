import { hasBonusThrow } from '../turn/ruleNames';
import type { TurnPlan, TurnTerms } from '../turn/turnPlan';
import type { Option, ThrowGroup, TurnTable } from '../turn/turnTable';

/**
 * Every throw that a turn played for points can come to, each after those that lead to it. A throw's place is its
 * stake (in the table's unit) times `width`, plus its hand. The ways that it can go are its branches.
 */
export interface TurnFlow {
  width: number;
  places: Int32Array;
  /** For each throw, where its branches end. */
  limits: Int32Array;
  chances: Float64Array;
  /** The most that could be banked on a branch. It is banked where there is no next throw, and 0 is a lost turn. */
  offers: Int32Array;
  highestOffer: number;
  /** The place of the next throw, or `ENDS`. */
  nexts: Int32Array;
}

export const ENDS = -1;
/** Hot dice give a turn no last throw, so those less likely than this are left out. */
const NEGLIGIBLE = 1e-14;
const MOST_BRANCHES = 1_500_000;
const MOST_ROWS = 200_000;

/** The mean points for throwing on, up to a place. It asks in rising order of stake, which is how a plan answers fastest. */
function throwValues({ hands, unit }: TurnTable, plan: TurnPlan, { hotDice }: TurnTerms): (place: number) => number[] {
  const full = hands.at(-1)?.hand ?? 0;
  const values: number[] = [];
  return (place) => {
    while (values.length <= place) {
      const stake = (values.length / hands.length) * unit;
      for (const { hand } of hands) {
        if (hand === 0 && hotDice === 'off') values.push(-Infinity);
        else
          values.push(
            hand === 0 && hasBonusThrow(hotDice) ? plan.bonusValue(stake) : plan.throwValue(stake, hand || full),
          );
      }
    }
    return values;
  };
}

/** Null where a turn has too many outcomes to list. */
export function turnFlowOf(table: TurnTable, plan: TurnPlan, terms: TurnTerms): TurnFlow | null {
  const { unit } = table;
  // Throws with the same best keep mostly go the same way, so side by side they can share a branch.
  const bestOf = ({ options: [best] }: ThrowGroup): number => (best ? best.points * table.hands.length + best.left : 0);
  // Points become whole rows once, since the loop below weighs each option at every stake.
  const inRows = ({ chance, options }: ThrowGroup): ThrowGroup => ({
    chance,
    options: options.map(({ points, left }) => ({ points: Math.round(points / unit), left })),
  });
  const hands = table.hands.map(({ farkle, groups }) => ({
    farkle,
    groups: groups.toSorted((a, b) => bestOf(a) - bestOf(b)).map(inRows),
  }));
  const { hotDice, minimum } = terms;
  const width = hands.length;
  const full = width - 1;
  const reach = hands
    .flatMap(({ groups }) => groups)
    .reduce((most, { options }) => Math.max(most, options[0]?.points ?? 0), 0);
  const leastRow = Math.ceil(minimum / unit);
  const bankable = (row: number): number => (row >= leastRow ? row : 0);
  const valuesUpTo = throwValues(table, plan, terms);
  const values = valuesUpTo(0);
  const forced = hotDice === 'forced';
  // Hand 0 is the bonus throw. Other hot dice go back to the full set.
  const hotHand = hasBonusThrow(hotDice) ? 0 : full;

  const [places, limits, chances, offers, nexts]: [number[], number[], number[], number[], number[]] = [
    [],
    [],
    [],
    [],
    [],
  ];
  const waiting = new Map([[full, 1]]);

  function branch(reached: number, chance: number, offer: number, next: number): void {
    if (next !== ENDS) waiting.set(next, (waiting.get(next) ?? 0) + reached * chance);
    const last = chances.length - 1;
    if (last >= (limits.at(-1) ?? 0) && offers[last] === offer && nexts[last] === next) {
      chances[last] = (chances[last] ?? 0) + chance;
      return;
    }
    chances.push(chance);
    offers.push(offer);
    nexts.push(next);
  }

  function bestBranch(reached: number, chance: number, row: number, options: readonly Option[]): void {
    let offer = 0;
    let best = -Infinity;
    let next = ENDS;
    for (const { points, left } of options) {
      const after = row + points;
      if (after > offer && after >= leastRow && (left > 0 || !forced)) offer = after;
      const value = values[after * width + left] ?? 0;
      if (value <= best) continue;
      best = value;
      next = after * width + (left || hotHand);
    }
    branch(reached, chance, offer, offer > 0 && offer * unit >= best ? ENDS : next);
  }

  for (let place = full; waiting.size > 0; place++) {
    const reached = waiting.get(place) ?? 0;
    waiting.delete(place);
    if (reached < NEGLIGIBLE) continue;
    const row = Math.floor(place / width);
    if (row + reach > MOST_ROWS || chances.length > MOST_BRANCHES) return null;
    valuesUpTo((row + reach + 1) * width);
    const bonus = place % width === 0;
    const { farkle = 0, groups = [] } = hands[place % width || full] ?? {};
    branch(reached, farkle, bonus && hotDice === 'safe-bonus-roll' ? bankable(row) : 0, ENDS);
    for (const { chance, options } of groups) {
      if (bonus) branch(reached, chance, bankable(row + (options[0]?.points ?? 0)), ENDS);
      else bestBranch(reached, chance, row, options);
    }
    places.push(place);
    limits.push(chances.length);
  }
  return {
    width,
    places: new Int32Array(places),
    limits: new Int32Array(limits),
    chances: new Float64Array(chances),
    offers: new Int32Array(offers),
    highestOffer: offers.reduce((most, offer) => Math.max(most, offer), 0),
    nexts: new Int32Array(nexts),
  };
}
