import type { HandFigures } from '../../../shared/protocol/channels/editor';
import { MAX_POINTS } from '../../../shared/model/profile';
import { canShow, type DiceSet } from '../../game/dice/dice';
import { type Hand, placesOf } from '../../game/dice/hand';
import { hasBonusThrow } from '../turn/ruleNames';
import type { TurnPlan, TurnTerms } from '../turn/turnPlan';
import type { TurnTable } from '../turn/turnTable';

/** What throwing gains shrinks as the stake grows, so the stake at which it stops paying can be found by halving. */
function leastStakeToBank(
  throwValue: (stake: number) => number,
  minimum: number,
  unit: number,
  most: number,
): number | null {
  const banks = (row: number): boolean => row * unit >= throwValue(row * unit);
  let low = Math.max(1, Math.ceil(minimum / unit));
  let high = low;
  for (; !banks(high); high *= 2) {
    if (high * unit > most) return null;
    low = high + 1;
  }
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (banks(middle)) high = middle;
    else low = middle + 1;
  }
  return high * unit;
}

/** The risk of each hand, and when to bank instead of throwing it. The full set stands for hot dice. */
export function bankTableOf(
  set: DiceSet,
  table: TurnTable,
  plan: TurnPlan,
  { hotDice, minimum }: TurnTerms,
): HandFigures[] {
  function bankFrom(hand: Hand, farkle: number): number | null {
    const hot = hand === set.full;
    if (hot && hotDice === 'off') return 0;
    if (farkle === 0 || plan.meanTurn === Infinity) return null;
    if (hot && (hotDice === 'forced' || hotDice === 'safe-bonus-roll')) return null;
    const bonus = hot && hasBonusThrow(hotDice);
    return leastStakeToBank(
      (stake) => (bonus ? plan.bonusValue(stake) : plan.throwValue(stake, hand)),
      minimum,
      table.unit,
      Math.max(MAX_POINTS, 1000 * plan.meanTurn),
    );
  }

  return table.hands
    .slice(1)
    .map(({ hand, farkle }) => {
      const dice = placesOf(hand).flatMap((place) => set.dice[place] ?? []);
      const heads = dice.filter((die) => canShow(die, 'D')).length;
      return { dice: dice.length, heads, farkle: Math.min(1, farkle), bankFrom: bankFrom(hand, farkle) };
    })
    .sort((a, b) => b.dice - a.dice || b.heads - a.heads);
}
