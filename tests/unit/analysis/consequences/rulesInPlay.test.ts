import { expect, test } from 'vitest';
import { idleRules } from '../../../../src/main/analysis/consequences/idleRules';
import { trialOf } from '../../../../src/main/analysis/consequences/trial';
import { SHIPPED_IDS, shippedProfile } from '../../../../src/main/store/shippedProfiles';
import { fieldName } from '../../../../src/shared/model/reading';
import { profileWith } from '../../support/profiles';

test.each([
  [{ turn: { staysOnBoard: true } }, 'turn.staysOnBoard'],
  [{ turn: { minimumWaivedAt: 4 } }, 'turn.minimumWaivedAt'],
  [{ turn: { secondChance: true }, scoring: { straights: { '1-5': 500 } } }, 'turn.secondChance'],
  [{ turn: { mostDiceLeft: 5 } }, 'turn.mostDiceLeft'],
  [{ specialThrows: [{ count: 7, effect: 'wins' }] }, 'specialThrows'],
  [{ totals: { pits: [[20_000, 21_000]] } }, 'totals.pits'],
  [{ devilsHead: { alone: 100 } }, 'devilsHead.alone'],
  [{ end: { tie: 'play-off', rounds: 5 } }, ''],
  [{ turn: { openingScore: 300, minimumBank: 300, minimumWaivedAt: 4 } }, ''],
])('in %j the idle rule is "%s"', (rules, field) => {
  const idle = idleRules(profileWith(rules));
  expect(idle.map(({ path }) => fieldName(path)).join()).toBe(field);
});

test('no shipped profile has an idle rule', () => {
  expect(SHIPPED_IDS.flatMap((id) => idleRules(shippedProfile(id)))).toEqual([]);
});

test('a trial counts what the rules in play do, and nothing else', () => {
  const end = { target: 1000 };
  expect(trialOf(profileWith({ end }))).toEqual({ matches: 200, counts: {} });
  expect(trialOf(profileWith({ end }), () => true)?.matches).toBe(10);
  const { counts } = trialOf(profileWith({ end, turn: { piggyback: { stake: 2000 } }, totals: { overtaking: 50 } }))!;
  expect(Object.keys(counts).sort()).toEqual(['overtaking', 'taken']);
});

test('a trial agrees with a chance that is known', () => {
  // A one-round match of three dice has two first throws, and one in 36 is three alike.
  const specialThrows = [{ count: 3, firstThrow: true, effect: 'farkle' }];
  const { matches, counts } = trialOf(profileWith({ dice: 3, specialThrows, end: { rounds: 1 } }))!;
  expect(counts['out-of-rounds']).toBe(matches);
  const expected = (2 * matches) / 36;
  expect(Math.abs(counts.special! - expected)).toBeLessThan(3 * Math.sqrt(expected));
});
