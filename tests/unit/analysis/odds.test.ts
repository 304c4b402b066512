import { expect, test } from 'vitest';
import { longRunMeanTurn } from '../../../src/main/analysis/turn/longRun';
import { compileDice } from '../../../src/main/game/dice/dice';
import type { Profile } from '../../../src/shared/model/profile';
import { badgeCalled } from '../support/mixedTables';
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

const longRun = (profile: Profile) => longRunMeanTurn({ profile, set: compileDice(profile) });

test('the long run under zilch is Busche’s 620.855, and needs a penalty', () => {
  expect(longRun(shippedProfile('zilch'))).toBeCloseTo(620.855, 3);
  expect(longRun(shippedProfile('tavern'))).toBeNull();
});

test.each([
  // Three dice score only as a triple of 3,600, so one turn in 36 banks. Of the others, each second in a row costs 71.
  [{ farklePenalty: { after: 2, points: 71 } }, 100 - (35 * 35) / 36],
  [{ fullSetPenalty: 36 }, 100 - 35],
])('the long run pays for lost turns: %j', (penalty, mean) => {
  const triples = { 1: 3600, 2: 3600, 3: 3600, 4: 3600, 5: 3600, 6: 3600 };
  const scoring = { singles: { 1: 0, 5: 0 }, triples };
  expect(longRun(profileWith({ dice: 3, scoring, turn: { hotDice: 'off', ...penalty } }))).toBeCloseTo(mean, 5);
});

test('a badge counts as the rule that it stands for', () => {
  const { scoring, ...rest } = shippedProfile('tavern-badges');
  const meanWith = (id: string) => oddsOf({ ...rest, scoring }, undefined, badgeCalled(id)).meanTurn!;
  const tripled = { ...rest, scoring: { ...scoring, triples: { ...scoring.triples, 1: 3000 } } };
  expect(meanWith('emperor')).toBeCloseTo(oddsOf(tripled).meanTurn!, 6);
  expect(meanWith('gold-warlord')).toBeCloseTo(2 * 564.43762, 4);
});

test('too many unlike dice to go through are not called exact', () => {
  const dice = Array.from({ length: 8 }, (_, kind) => ({ weights: [kind + 2, 9, 9, 9, 9, 9] }));
  expect(oddsOf(profileWith({ dice: 8, loadedDice: true }), dice).exact).toBe(false);
});
