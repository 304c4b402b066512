import { describe, expect, test } from 'vitest';
import { compileScoring } from '../../../src/main/game/scoring/scoring';
import { countOf, facesOf, talliesOf, tallyOf } from '../../../src/main/game/scoring/tally';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { FACES } from '../../../src/shared/model/dice';
import type { Profile } from '../../../src/shared/model/profile';
import { faces } from '../support/matches';
import { profileWith } from '../support/profiles';
import { REFERENCE } from '../support/referenceOdds';

const worth = (profile: Profile, kept: string) => compileScoring(profile).splitOf(tallyOf(faces(kept)))?.points ?? 0;
const keeps = (profile: Profile, thrown: string) =>
  compileScoring(profile)
    .keepsOf(tallyOf(faces(thrown)))
    .map(({ tally, points }) => `${facesOf(tally).join('')}=${points}`);

test.each([
  ['tavern', { 4444: 800, 44444: 1600, 111: 1000, 12345: 500, 23456: 750, 123456: 1500 }],
  ['tavern', { 112345: 600, 234556: 800, 13: 0 }],
  ['devils-tavern', { '11D': 1000, '111D': 2000, '33D': 300, '2345D': 750 }],
  ['tabletop', { 111: 300, 333344: 1500 }],
  ['online', { 111155: 2100 }],
])('the examples of the rules hold in %s', (id, examples) => {
  for (const [kept, points] of Object.entries(examples)) expect(worth(shippedProfile(id), kept), kept).toBe(points);
});

test.each([
  ['tavern', '223344', []],
  ['devils-tavern', 'D', []],
  ['devils-tavern', 'D23', []],
  ['devils-tavern', '1D', ['1=100']],
  ['zilch', '223346', ['223346=500']],
  ['zilch', '22334', []],
])('in %s the throw %s has the keeps %j', (id, thrown, expected) => {
  expect(keeps(shippedProfile(id), thrown)).toEqual(expected);
});

test.each(Object.entries(REFERENCE))('the census of %s is met', (id, { census }) => {
  const profile = shippedProfile(id);
  const heads = profile.devilsHead.enabled ? profile.devilsHead.dice : 0;
  const throws = Array.from({ length: profile.dice }, (_, less) => talliesOf(profile.dice - less, FACES))
    .flat()
    .filter((tally) => countOf(tally, 'D') <= heads)
    .map((tally) => compileScoring(profile).keepsOf(tally));
  expect({
    throws: throws.length,
    farkles: throws.filter((legal) => legal.length === 0).length,
    keeps: throws.flat().length,
    points: throws.flat().reduce((sum, keep) => sum + keep.points, 0),
  }).toEqual(census);
});

describe('scoring keys', () => {
  test.each([
    [{ moreOfAKind: 'add' }, { 3333: 600, 33333: 900, 333333: 1200 }],
    [{ moreOfAKind: 'none' }, { 3333: 0, 1111: 1100, 333333: 600 }],
    [
      { moreOfAKind: { extraDie: 100 }, triples: { 2: 0 } },
      { 3333: 400, 333333: 600, 2222: 0 },
    ],
    [
      { moreOfAKind: { 4: 1000, 5: 0, 6: 3000 }, triples: { 2: 0 } },
      { 2222: 1000, 22222: 0, 222222: 3000, 1111: 1100 },
    ],
    [{ singles: { 2: 20, 5: 0 } }, { 2: 20, 5: 0, 1: 100 }],
    [{ threePairs: 750 }, { 223344: 750, 222233: 0 }],
    [{ fourAndPair: 900 }, { 222233: 900, 223344: 0, 222222: 1600 }],
    [{ twoTriples: 2500 }, { 222333: 2500, 222222: 1600 }],
    [{ fullHouse: 650 }, { 22233: 650, 33322: 650, 122233: 750, 22222: 800 }],
    [{ custom: [{ name: 'Gallows', dice: [4, 5, 6], points: 300 }] }, { 456: 300, 445566: 600, 4556: 350 }],
  ])('%j', (scoring, examples) => {
    for (const [kept, points] of Object.entries(examples))
      expect(worth(profileWith({ scoring }), kept), kept).toBe(points);
  });

  test('"keep": "all" leaves only the keeps with the most dice', () => {
    expect(keeps(profileWith({ turn: { keep: 'all' } }), '115223')).toEqual(['115=250']);
  });
});

describe("the Devil's Head", () => {
  const scoring = { straights: { '1-5': 500 }, custom: [{ name: 'Pair', dice: [2, 3], points: 70 }] };
  const rules = (devilsHead: object) => profileWith({ scoring, devilsHead: { enabled: true, dice: 3, ...devilsHead } });

  test('joins only three or more dice', () => expect(worth(rules({ minRealDice: 0 }), '2D')).toBe(0));

  test('can be kept out of straights', () => {
    expect(worth(rules({ joins: 'any' }), '1234D')).toBe(500);
    expect(worth(rules({ joins: 'of-a-kind' }), '1234D')).toBe(0);
    expect(worth(rules({ joins: 'of-a-kind' }), '444D')).toBe(800);
  });

  test.each([
    [2, 0, 0],
    [1, 400, 0],
    [0, 400, 1000],
  ])('with minRealDice %i, 4 D D is %i and D D D is %i', (minRealDice, one, none) => {
    expect([worth(rules({ minRealDice }), '4DD'), worth(rules({ minRealDice }), 'DDD')]).toEqual([one, none]);
  });
});
