import { defaultDice, PIPS, type Die, type Face } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import { fullHand, type Hand } from './hand';

export interface Side {
  face: Face;
  chance: number;
  /** A whole number, so that a throw needs no rounding. */
  weight: number;
}

/** A die under given rules. */
export interface DieInPlay {
  /** The sides that can come up. */
  sides: readonly Side[];
  totalWeight: number;
  /** The first place in the set with the same chances. Dice of one kind are interchangeable. */
  kind: number;
}

export interface DiceSet {
  dice: readonly DieInPlay[];
  full: Hand;
  /** Whether all its dice are of one kind. */
  alike: boolean;
  /** The same for any two sets that have the same chances in the same places. */
  key: string;
}

const WEIGHT_RESOLUTION = 2 ** 31;

export function compileDice(profile: Profile, dice: readonly Die[] = defaultDice(profile)): DiceSet {
  const sidesByDie = dice.map((die) => sidesOf(die, profile.devilsHead.enabled));
  const keys = sidesByDie.map((sides) => sides.map(({ face, chance }) => `${face}:${chance.toPrecision(14)}`).join());
  return {
    dice: sidesByDie.map((sides, place) => ({
      sides,
      totalWeight: sides.reduce((sum, side) => sum + side.weight, 0),
      kind: keys.indexOf(keys[place] ?? ''),
    })),
    full: fullHand(dice.length),
    alike: new Set(keys).size === 1,
    key: keys.join('|'),
  };
}

function sidesOf({ weights, head }: Die, headsEnabled: boolean): Side[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const whole = total <= WEIGHT_RESOLUTION && weights.every(Number.isInteger);
  return PIPS.flatMap((pip) => {
    const weight = weights[pip - 1] ?? 0;
    if (weight === 0) return [];
    const chance = weight / total;
    const face: Face = headsEnabled && head === pip ? 'D' : pip;
    return [{ face, chance, weight: whole ? weight : Math.ceil(chance * WEIGHT_RESOLUTION) }];
  });
}

export function canShow(die: DieInPlay, face: Face): boolean {
  for (const side of die.sides) if (side.face === face) return true;
  return false;
}
