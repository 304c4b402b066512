import { defaultDice, FACES, ORDINARY_DIE, PIPS, type Die, type Face } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import { fullHand, type Hand } from './hand';

export interface DieSide {
  face: Face;
  chance: number;
  /** A whole number, so that a throw needs no rounding. */
  weight: number;
}

/** A die under given rules. */
export interface DieInPlay {
  /** The sides that can come up. */
  sides: readonly DieSide[];
  totalWeight: number;
  /** The first place in the set with the same chances. Dice of one kind are interchangeable. */
  kind: number;
}

export interface DiceSet {
  dice: readonly DieInPlay[];
  full: Hand;
  /** The ordinary die that a badge can add, at the place after the last. It is of a kind of its own. */
  extra: DieInPlay;
  /** Whether all its dice are of one kind. */
  alike: boolean;
  /** The same for any two sets that have the same chances in the same places. */
  key: string;
}

const WEIGHT_RESOLUTION = 2 ** 31;

export function compileDice(profile: Profile, dice: readonly Die[] = defaultDice(profile)): DiceSet {
  return setOf(dice.map((die) => sidesOf(die, profile.devilsHead.enabled)));
}

/** As many dice, all alike, with the mean chances of the set. */
export function averaged({ dice }: DiceSet): DiceSet {
  const sides = FACES.flatMap((face) => {
    const shown = dice.flatMap((die) => die.sides.filter((side) => side.face === face));
    const chance = shown.reduce((sum, side) => sum + side.chance, 0) / dice.length;
    return chance > 0 ? [{ face, chance, weight: Math.ceil(chance * WEIGHT_RESOLUTION) }] : [];
  });
  return setOf(dice.map(() => sides));
}

/** The same dice with only their 2s and 5s. Any turn that these can play, the real ones can, and it is soon crawled. */
export function narrowed(set: DiceSet): DiceSet {
  const isKept = ({ face }: DieSide): boolean => face === 2 || face === 5;
  return setOf(set.dice.map(({ sides }) => (sides.some(isKept) ? sides.filter(isKept) : [...sides])));
}

export function dieAt(set: DiceSet, place: number): DieInPlay {
  return set.dice[place] ?? set.extra;
}

function setOf(sidesByDie: readonly DieSide[][]): DiceSet {
  const keys = sidesByDie.map((sides) => sides.map(({ face, chance }) => `${face}:${chance.toPrecision(14)}`).join());
  return {
    dice: sidesByDie.map((sides, place) => ({
      sides,
      totalWeight: sides.reduce((sum, side) => sum + side.weight, 0),
      kind: keys.indexOf(keys[place] ?? ''),
    })),
    full: fullHand(keys.length),
    extra: { sides: sidesOf(ORDINARY_DIE, false), totalWeight: PIPS.length, kind: keys.length },
    alike: new Set(keys).size === 1,
    key: keys.join('|'),
  };
}

function sidesOf({ weights, head }: Die, headsEnabled: boolean): DieSide[] {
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
