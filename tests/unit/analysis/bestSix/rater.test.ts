import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRater } from '../../../../src/main/analysis/bestSix/rater';
import { simpleTurnOf } from '../../../../src/main/analysis/bestSix/simpleTurn';
import { compileDice } from '../../../../src/main/game/dice/dice';
import { HOT_DICE_MODES } from '../../../../src/shared/model/profile';
import { oddsOf } from '../../../../src/main/analysis/turn/odds';
import { shippedProfile, SHIPPED_IDS } from '../../../../src/main/store/shippedProfiles';
import { ratingWarning } from '../../../../src/shared/model/diceBox';
import { arbitraryDie, dieShowing, FAIR_SET, setOf, SIX_KINDS, TWO_KINDS } from '../../support/dice';
import { arbitraryProfile, profileWith } from '../../support/profiles';

const rate = createRater(shippedProfile('devils-tavern'));

// From an independent solver.
test.each([
  ['fair dice', FAIR_SET, 564.43762, 0.030864198],
  ['two kinds', TWO_KINDS, 1138.622343, 0.002429127],
  ['six kinds', SIX_KINDS, 1571.214163, 0.001797606],
])('%s meet the reference figures', (_, dice, meanTurn, farkle) => {
  expect(rate(dice)).toEqual({ meanTurn: expect.closeTo(meanTurn, 5), farkle: expect.closeTo(farkle, 8), exact: true });
});

test('a rating depends neither on the order of the dice nor on the sets rated before', () => {
  const fresh = createRater(shippedProfile('devils-tavern'))(SIX_KINDS);
  rate(setOf('Painted', 'Odd', 'Pie'));
  expect(rate(SIX_KINDS.toReversed())).toEqual(fresh);
});

// Ten dice are rated by the plain method itself.
test.each(SHIPPED_IDS.filter((id) => shippedProfile(id).dice <= 6))(
  'under %s it agrees with the plain method',
  (id) => {
    const profile = shippedProfile(id);
    const dice = setOf('Lucky', 'Lucky', 'Odd').slice(0, profile.dice);
    expect(createRater(profile)(dice).meanTurn).toBeCloseTo(oddsOf(profile, dice).meanTurn!, 5);
  },
);

test('it agrees with the plain method for any rules and dice', () => {
  let compared = 0;
  const few = arbitraryProfile().filter(({ dice }) => dice <= 4);
  const holds = fc.property(few, fc.array(arbitraryDie, { minLength: 4, maxLength: 4 }), (profile, four) => {
    const dice = four.slice(0, profile.dice);
    const [plain, rating] = [oddsOf(profile, dice), createRater(profile)(dice)];
    expect(rating.farkle).toBeCloseTo(plain.farkle[profile.dice]!, 12);
    if (!plain.exact) return;
    compared++;
    expect(rating.meanTurn).toEqual(plain.meanTurn === null ? null : expect.closeTo(plain.meanTurn, 4));
  });
  fc.assert(holds, { seed: 6, numRuns: 150 });
  expect(compared).toBeGreaterThan(140);
});

test('a minimum far above the usual turn is still exact', () => {
  const profile = profileWith({ dice: 4, turn: { minimumBank: 6000 } });
  const dice = SIX_KINDS.slice(0, 4);
  expect(createRater(profile)(dice).meanTurn).toBeCloseTo(oddsOf(profile, dice).meanTurn!, 5);
});

test('dice that never Farkle, or never score, are reported as such', () => {
  const riskless = rate(Array(6).fill(dieShowing(1, 5)));
  expect(riskless).toEqual({ meanTurn: null, farkle: 0, exact: true });
  expect(ratingWarning(riskless)).toContain('no risk');

  const hopeless = rate([2, 2, 3, 3, 4, 6].map((pip) => dieShowing(pip)));
  expect(hopeless).toEqual({ meanTurn: 0, farkle: 1, exact: true });
  expect(ratingWarning(hopeless)).toBe('These dice can never score.');
});

test('a set that cannot Farkle as a whole, but can once dice are kept, has a finite mean', () => {
  const dice = [dieShowing(1), ...FAIR_SET.slice(1)];
  const rating = rate(dice);
  expect(rating.meanTurn).toBeCloseTo(oddsOf(shippedProfile('devils-tavern'), dice).meanTurn!, 5);
  expect(ratingWarning(rating)).toBe('A throw of all these dice can never Farkle.');
});

test('dice with next to no risk get the lower bound of the odds, marked as one', () => {
  const dice = Array(6).fill({ weights: [1000, 1, 1, 1, 1, 1] });
  const odds = oddsOf(shippedProfile('devils-tavern'), dice);
  expect(odds).toMatchObject({ exact: false, atLeast: true });
  expect(odds.meanTurn).toBeGreaterThan(1e6);
  expect(rate(dice)).toEqual({ ...odds, farkle: odds.farkle[6] });
});

test.each(HOT_DICE_MODES)('the quick rating takes hot dice that are %s', (hotDice) => {
  const profile = profileWith({ turn: { hotDice, minimumBank: 300 } });
  expect(simpleTurnOf({ profile, set: compileDice(profile) })).toMatchObject({ step: 50, minimum: 300 });
});

test('a set is ruled out only by a true bound on its mean', () => {
  let bounded = 0;
  const few = arbitraryProfile().filter(({ dice }) => dice <= 4);
  const holds = fc.property(few, fc.array(arbitraryDie, { minLength: 4, maxLength: 4 }), (profile, four) => {
    const [rater, dice] = [createRater(profile), four.slice(0, profile.dice)];
    const { meanTurn } = rater(dice);
    if (!meanTurn) return;
    expect(rater(dice, 0.999 * meanTurn).meanTurn).toBe(meanTurn);
    for (const toBeat of [1.1 * meanTurn, 2 * meanTurn]) {
      const bound = rater(dice, toBeat).meanTurn!;
      expect(bound).toBeGreaterThanOrEqual(meanTurn - 1e-6);
      expect(bound).toBeLessThan(toBeat);
      if (bound !== meanTurn) bounded++;
    }
  });
  fc.assert(holds, { seed: 7, numRuns: 60 });
  expect(bounded).toBeGreaterThan(10);
});
