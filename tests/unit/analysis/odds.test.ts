import { expect, test } from 'vitest';
import { oddsOf } from '../../../src/main/analysis/turn/odds';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { profileWith } from '../support/profiles';
import { REFERENCE } from '../support/referenceOdds';

test.each(Object.entries(REFERENCE))('the odds of %s are met', (id, expected) => {
  const { meanTurn, farkle, exact } = oddsOf(shippedProfile(id));
  expect(exact).toBe(true);
  expect(meanTurn).toBeCloseTo(expected.meanTurn, 5);
  expect(Object.keys(farkle)).toEqual(Object.keys(expected.farkle));
  for (const [dice, chance] of Object.entries(expected.farkle)) expect(farkle[Number(dice)]).toBeCloseTo(chance, 8);
});

const EVERY_FACE = { singles: { 2: 50, 3: 50, 4: 50, 6: 50 } };

test('a turn with no risk has no mean, unless it must stop', () => {
  expect(oddsOf(profileWith({ scoring: EVERY_FACE })).meanTurn).toBeNull();
  expect(oddsOf(profileWith({ scoring: EVERY_FACE, turn: { hotDice: 'forced' } })).meanTurn).toBeNull();
  expect(oddsOf(profileWith({ scoring: EVERY_FACE, turn: { hotDice: 'off' } })).meanTurn).toBeGreaterThan(300);
});

test('dice that never score have a mean of 0', () => {
  const dice = [2, 2, 3, 3, 4, 6].map((pip) => ({ weights: [1, 2, 3, 4, 5, 6].map((face) => Number(face === pip)) }));
  expect(oddsOf(profileWith({ loadedDice: true }), dice)).toEqual({ meanTurn: 0, farkle: { 6: 1 }, exact: true });
});

test('fine scores are exact, and say so where they are not', () => {
  const scaled = (factor: number, five: number) =>
    profileWith({
      scoring: {
        singles: { 1: 100 * factor, 5: five },
        triples: Object.fromEntries([1000, 200, 300, 400, 500, 600].map((points, at) => [at + 1, points * factor])),
      },
    });
  const coarse = oddsOf(scaled(1, 50)).meanTurn!;
  const fine = oddsOf(scaled(1, 51));
  expect(fine.exact).toBe(true);
  expect(fine.meanTurn! - coarse).toBeGreaterThan(0);
  expect(fine.meanTurn! - coarse).toBeLessThan(1);
  const huge = oddsOf(scaled(1000, 50_001));
  expect(huge.exact).toBe(false);
  expect(huge.meanTurn! / 1000 / coarse).toBeCloseTo(1, 2);
});
