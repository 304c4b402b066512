import type { Profile } from '../../../shared/model/profile';
import { hasBonusThrow } from '../turn/ruleNames';
import type { ThrowGroup, TurnTable } from '../turn/turnTable';

/** How many stakes, `step` points apart, the estimate follows a turn through. */
export const ROWS = 240;

/** The place in `hands` of the one bonus throw, which the turn table keeps for the empty hand. */
export const BONUS_HAND = 0;

/** What a keep leads to. */
export interface Outcome {
  /** Its points, in steps. */
  rows: number;
  /** The hand that may be thrown next, or −1 where the turn must end. */
  next: number;
  mayBank: boolean;
}

export interface HandModel {
  farkle: number;
  outcomes: readonly Outcome[];
  /** For each group of throws, its chance and where its options end in `options`. */
  chances: Float64Array;
  ends: Int32Array;
  /** Indices into `outcomes`. */
  options: Int32Array;
}

/** A turn table with the hot-dice rule built in, on a grid that is never too fine to be quick. */
export interface TurnModel {
  hands: readonly HandModel[];
  indexOf: readonly number[];
  unit: number;
  /** A multiple of `unit`. */
  step: number;
}

export function buildTurnModel(profile: Profile, { hands, indexOf, unit }: TurnTable): TurnModel {
  const { hotDice } = profile.turn;
  const full = hands.length - 1;
  const { farkle = 1, groups = [] } = hands[full] ?? {};
  const step = stepFor(profile, unit, groups);

  function outcomeOf(points: number, left: number): Outcome {
    const rows = points / step;
    if (left > 0) return { rows, next: left, mayBank: true };
    if (left < 0 || hotDice === 'off') return { rows, next: -1, mayBank: true };
    if (hasBonusThrow(hotDice)) return { rows, next: BONUS_HAND, mayBank: true };
    // Hot dice move up a row at least, so that no row depends on itself.
    return { rows: Math.max(1, rows), next: full, mayBank: hotDice !== 'forced' };
  }

  function modelOf(risk: number, throws: readonly ThrowGroup[]): HandModel {
    const outcomes: Outcome[] = [];
    const known = new Map<number, number>();
    const options: number[] = [];
    const ends = throws.map((group) => {
      for (const { points, left } of group.options) {
        const key = points * hands.length * 2 + left;
        if (!known.has(key)) known.set(key, outcomes.push(outcomeOf(points, left)) - 1);
        options.push(known.get(key) ?? 0);
      }
      return options.length;
    });
    const chances = Float64Array.from(throws, (group) => group.chance);
    return { farkle: risk, outcomes, chances, ends: Int32Array.from(ends), options: Int32Array.from(options) };
  }

  function bonusModel(): HandModel {
    if (!hasBonusThrow(hotDice)) return modelOf(1, []);
    const safe = hotDice === 'safe-bonus-roll';
    const byPoints = new Map<number, number>(safe ? [[0, farkle]] : []);
    for (const { chance, options } of groups) {
      const points = options[0]?.points ?? 0;
      byPoints.set(points, chance + (byPoints.get(points) ?? 0));
    }
    const throws = [...byPoints].map(([points, chance]) => ({ chance, options: [{ points, left: -1 }] }));
    return modelOf(safe ? 0 : farkle, throws);
  }

  return {
    hands: hands.map((hand, index) => (index === BONUS_HAND ? bonusModel() : modelOf(hand.farkle, hand.groups))),
    indexOf,
    unit,
    step,
  };
}

/** Small beside a usual throw and beside the target, yet large enough for the rows to pass any minimum. */
function stepFor({ turn, end }: Profile, unit: number, firstThrow: readonly ThrowGroup[]): number {
  let scores = 0;
  let points = 0;
  for (const { chance, options } of firstThrow) {
    scores += chance;
    points += chance * Math.min(options[0]?.points ?? 0, end.target);
  }
  const fine = Math.min(scores > 0 ? points / scores / 8 : 0, end.target / 100);
  const minimum = Math.max(turn.minimumBank, turn.openingScore);
  return unit * Math.max(1, Math.floor(fine / unit), Math.ceil(minimum / (ROWS / 2) / unit));
}
