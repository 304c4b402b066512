import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { consequencesOf, firstConsequencesOf } from '../../../../src/main/analysis/consequences/consequences';
import { ConsequenceThread } from '../../../../src/main/analysis/consequences/ConsequenceThread';
import { oddsOf } from '../../../../src/main/analysis/turn/odds';
import { steady } from '../../../../src/main/analysis/opponents/steady';
import { seededRandom } from '../../../../src/main/analysis/opponents/seeded';
import { playOut } from '../../../../src/main/analysis/opponents/simulate';
import type { MatchState } from '../../../../src/main/game/match/state';
import { randomThrower } from '../../../../src/main/game/dice/throwing';
import { SHIPPED_IDS, shippedProfile } from '../../../../src/main/store/shippedProfiles';
import type { Profile } from '../../../../src/shared/model/profile';
import { begin } from '../../support/matches';
import { arbitraryProfile, profileWith } from '../../support/profiles';
import { Jobs } from '../../../../src/main/workers/jobs';

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const NO_TRIPLES = { 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0 };
const EVERY_DIE = { singles: { 1: 100, 2: 50, 3: 50, 4: 50, 5: 50, 6: 50 } };

function expectToAddUp(profile: Profile) {
  const { scores, meanTurn, hands } = consequencesOf(profile);
  const odds = oddsOf(profile);
  expect(meanTurn).toBe(odds.meanTurn);
  expect(hands[0]?.farkle).toBe(odds.farkle[profile.dice]);
  if (!scores) return false;
  expect(sum(scores.map(({ chance }) => chance))).toBeCloseTo(1, 9);
  expect(sum(scores.map(({ chance, points }) => chance * points)) / meanTurn!).toBeCloseTo(1, 7);
  expect(scores.filter(({ points }) => points > 0 && points < profile.turn.minimumBank)).toEqual([]);
  return true;
}

describe('the chances of the turn scores add up to 1, and to the mean turn', () => {
  // Ten dice take seconds, so seven stand in for them.
  test('under seven dice', () => expect(expectToAddUp({ ...shippedProfile('ten-dice'), dice: 7 })).toBe(true));

  test.each(SHIPPED_IDS.filter((id) => shippedProfile(id).dice <= 6))('under %s', (id) => {
    expect(expectToAddUp(shippedProfile(id))).toBe(true);
    expect(consequencesOf(shippedProfile(id))).toMatchObject({
      exact: true,
      length: { exact: shippedProfile(id).end.exact === 'off' },
    });
  });

  test('under random rules', () => {
    const charted = fc.sample(arbitraryProfile(), { seed: 1, numRuns: 25 }).filter(expectToAddUp);
    expect(charted.length).toBeGreaterThan(20);
  }, 60_000);
});

test('the stakes to bank at are those of the last throws worked out by hand', () => {
  // With no hot dice, one die at stake s is worth (s + 100 + s + 50) / 6, which s matches at 37.5.
  const { hands } = consequencesOf(shippedProfile('tabletop'));
  expect(hands.at(-1)).toEqual({ dice: 1, heads: 0, farkle: expect.closeTo(2 / 3), bankFrom: 50 });
  expect(hands[0]?.bankFrom).toBe(0);
  // Three dice that score only as a triple of 700: the bonus throw is worth (s + 700) / 36, which s matches at 20.
  const scoring = { singles: { 1: 0, 5: 0 }, triples: { 1: 700, 2: 700, 3: 700, 4: 700, 5: 700, 6: 700 } };
  const bankFrom = (hotDice: string) =>
    consequencesOf(profileWith({ dice: 3, scoring, turn: { hotDice } })).hands[0]?.bankFrom;
  expect(['bonus-roll', 'safe-bonus-roll'].map(bankFrom)).toEqual([700, null]);
});

describe('the length of a match', () => {
  test('is that of waiting for a triple, where only a triple scores', () => {
    const scoring = { singles: { 1: 0, 5: 0 }, triples: { ...NO_TRIPLES, 1: 100, 2: 100 } };
    const lengthTo = (target: number) =>
      consequencesOf(profileWith({ dice: 3, scoring, turn: { hotDice: 'off' }, end: { target } })).length;
    expect(lengthTo(250)?.turns).toBeCloseTo(3 * 108, 5);
    expect(lengthTo(100)?.roundsForTwo).toBeCloseTo(1 / (1 - (107 / 108) ** 2), 5);
  });

  test.each([
    ['devils-tavern', 1500],
    ['boxed', 2000],
    ['tabletop-bonus', 1225],
    ['online', 1500],
  ])(
    'under %s to %i is what the engine plays',
    (id, target) => {
      const shipped = shippedProfile(id);
      const profile = { ...shipped, end: { ...shipped.end, target } };
      const start = begin(profile, [0]);
      const thrower = randomThrower(seededRandom(1));
      const heedless = { ...profile, turn: { ...profile.turn, farklePenalty: null } };
      const player = (state: MatchState) => steady({ ...state, profile: heedless });
      const turns = Array.from({ length: 8000 }, () => playOut(start, [player], thrower).round);
      const mean = sum(turns) / turns.length;
      const error = Math.sqrt(sum(turns.map((count) => (count - mean) ** 2))) / turns.length;
      expect(Math.abs(consequencesOf(profile).length!.turns - mean)).toBeLessThan(3 * error);
    },
    60_000,
  );

  const triplesOnly = (rules: object) =>
    consequencesOf(
      profileWith({
        dice: 3,
        scoring: { singles: { 1: 0, 5: 0 }, triples: { ...NO_TRIPLES, 1: 100, 2: 200 } },
        turn: { hotDice: 'off' },
        ...rules,
      }),
    ).length!;

  test.each([
    ['a pit', { end: { target: 300 }, totals: { pits: [[100, 200]] } }, 108 + (216 + 108) / 2],
    ['a barrel', { end: { target: 300 }, totals: { barrel: { at: 100 } } }, 108 + 216],
    ['a reset', { end: { target: 200 }, totals: { resets: [100] } }, 216],
    [
      'a throw that wins',
      { end: { target: 100 }, specialThrows: [{ name: 'Threes', count: 3, faces: [3], effect: 'wins' }] },
      72,
    ],
    ['a limit of rounds', { end: { target: 100, rounds: 2 } }, 1 + 107 / 108],
    ['fixed rounds', { end: { mode: 'rounds', rounds: 7 } }, 7],
  ])('knows %s', (_, rules, turns) => {
    expect(triplesOnly(rules)).toMatchObject({ turns: expect.closeTo(turns, 3), exact: true });
  });

  test('knows an exact finish, as an estimate', () => {
    const length = triplesOnly({ end: { target: 100, exact: 'lose-turn' } });
    expect(length).toMatchObject({ turns: expect.closeTo(216, 0), exact: false });
  });

  test('is an estimate, and says so, where there are too many scores', () => {
    const { length, meanTurn } = consequencesOf(profileWith({ end: { target: 1_000_000 } }));
    expect(length).toEqual({ turns: 1_000_000 / meanTurn!, roundsForTwo: null, exact: false });
  }, 60_000);
});

test('a first look agrees with what follows it', () => {
  const { hands, meanTurn } = consequencesOf(shippedProfile('flash'));
  const first = { hands, meanTurn: expect.closeTo(meanTurn!, 4), pending: 'scores' };
  expect(firstConsequencesOf(shippedProfile('flash'))).toMatchObject(first);
  for (const specialThrows of [[], [{ name: 'Toxic', count: 4, faces: [2], effect: 'farkle' }]]) {
    const profile = profileWith({ dice: 7, devilsHead: { enabled: true }, turn: { hotDice: 'off' }, specialThrows });
    const risks = consequencesOf(profile).hands.map(({ dice, farkle }) => ({
      dice,
      farkle: expect.closeTo(farkle, 12),
    }));
    expect(firstConsequencesOf(profile)).toMatchObject({ hands: risks, pending: 'turn' });
  }
});

test('a turn with no risk has no mean, and nothing hangs', () => {
  const figures = consequencesOf(profileWith({ scoring: EVERY_DIE }));
  expect(figures).toMatchObject({ meanTurn: null, scores: null, length: null });
  expect(figures.hands.map(({ bankFrom }) => bankFrom)).toEqual(Array(6).fill(null));
});

describe('advice', () => {
  const adviceOn = (rules: object) => consequencesOf(profileWith(rules)).advice.map(({ text }) => text);

  test.each([
    [
      { scoring: { triples: { 5: 100 }, moreOfAKind: 'none' } },
      'Three 5s never counts, because the same dice always score more another way: 5 5 5 makes 150, not 100.',
    ],
    [{ scoring: { twoTriples: 450 } }, 'Two triples never counts'],
    [{ scoring: { custom: [{ name: 'Eyes', dice: [1, 1], points: 150 }] } }, 'Eyes never counts'],
    [
      { scoring: { moreOfAKind: { 4: 550, 5: 2000, 6: 3000 } } },
      'Four of a kind is worth less than three, for 1s and 6s.',
    ],
    [{ dice: 5, scoring: { threePairs: 500 } }, 'Three pairs can never be thrown'],
    [{ turn: { minimumBank: 1000 } }, 'Most turns miss the 1,000 needed to bank'],
    [{ turn: { openingScore: 1000 } }, 'Most turns miss the 1,000 to get on the board'],
    [{ turn: { openingScore: 100, minimumBank: 100 } }, 'changes nothing'],
    [{ scoring: { ...EVERY_DIE, nothing: 500 } }, '"Nothing at all" can never be thrown'],
    [{ devilsHead: { enabled: true, dice: 0 } }, 'no die has one'],
    [{ end: { tie: 'play-off' } }, 'never be a play-off'],
  ])('case %#', (rules, text) => expect(adviceOn(rules)).toEqual([expect.stringContaining(text)]));

  test('a combination that is best for some faces, or with a Head, is not remarked on', () => {
    expect(adviceOn({ scoring: { twoTriples: 550 } })).toEqual([]);
    expect(adviceOn({ scoring: { triples: { 5: 120 }, moreOfAKind: 'none' }, devilsHead: { enabled: true } })).toEqual(
      [],
    );
    expect(consequencesOf(shippedProfile('tabletop')).advice).toEqual([]);
  });
});

test('the worker answers the newest request, and drops slow work that it overtakes', async () => {
  const [thread, jobs] = [new ConsequenceThread(), new Jobs()];
  const ask = (profiles: Parameters<typeof thread.of>[0]) => thread.of(profiles, jobs.replace('consequences'));
  const slow = ask([profileWith({ scoring: { singles: { 1: 101 } }, turn: { minimumBank: 900_000 } })]);
  await new Promise(setImmediate);
  const skipped = ask([shippedProfile('zilch')]);
  const newest = ask([shippedProfile('greed'), shippedProfile('tavern')]);
  await expect(slow).rejects.toMatchObject({ code: 'cancelled' });
  await expect(skipped).rejects.toMatchObject({ code: 'cancelled' });
  expect(await newest).toEqual(['greed', 'tavern'].map((id) => consequencesOf(shippedProfile(id))));
}, 60_000);
