import fc from 'fast-check';
import { catalogueDie } from '../../../src/main/game/dice/catalogue';
import { ORDINARY_DIE, PIPS, type Die } from '../../../src/shared/model/dice';

/** Catalogue dice by the first words of their names, filled up to six with ordinary ones. */
export function setOf(...names: string[]): Die[] {
  return [...diceNamed(...names), ...Array(6 - names.length).fill(ORDINARY_DIE)];
}

export const diceNamed = (...names: string[]) => names.map((name) => catalogueDie(`${name} die`));

export const FAIR_SET = setOf();
export const TWO_KINDS = setOf('Favourable', 'Favourable', 'Favourable');
export const SIX_KINDS = setOf('Weighted', 'Favourable', 'Lucky', 'Odd', 'Painted', "Devil's head");

/** A die that shows only these faces. */
export const dieShowing = (...pips: number[]): Die => ({ weights: PIPS.map((pip) => Number(pips.includes(pip))) });

export const arbitraryDie: fc.Arbitrary<Die> = fc
  .tuple(
    fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 6, maxLength: 6 }).filter((weights) => weights.some(Boolean)),
    fc.constantFrom(undefined, undefined, undefined, 1 as const, 4 as const),
  )
  .map(([weights, head]) => (head ? { weights, head } : { weights }));
