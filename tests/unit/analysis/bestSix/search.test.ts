import { expect, test } from 'vitest';
import { bestSets } from '../../../../src/main/analysis/bestSix';
import { Collection } from '../../../../src/main/analysis/bestSix/collection';
import { createRater } from '../../../../src/main/analysis/bestSix/rater';
import { findBestSets } from '../../../../src/main/analysis/bestSix/search';
import { oddsOf } from '../../../../src/main/analysis/turn/odds';
import { catalogue } from '../../../../src/main/game/dice/catalogue';
import { shippedProfile } from '../../../../src/main/store/shippedProfiles';
import { ORDINARY_DIE, setSummary, type Die } from '../../../../src/shared/model/dice';
import type { Ranking } from '../../../../src/shared/model/diceBox';
import type { Profile } from '../../../../src/shared/model/profile';
import { diceNamed } from '../../support/dice';

const tavern = shippedProfile('devils-tavern');
const withFourDice = { ...tavern, dice: 4 };
const everyDie = catalogue.games[0]!.dice;

/** Tries every part of the collection with the plain method. */
function bruteForce(profile: Profile, owned: Die[]) {
  const means = new Map<string, number>();
  for (let taken = 0; taken < 2 ** owned.length; taken++) {
    const dice = owned.filter((_, index) => taken & (1 << index));
    if (dice.length > profile.dice) continue;
    while (dice.length < profile.dice) dice.push(ORDINARY_DIE);
    if (!means.has(setSummary(dice))) means.set(setSummary(dice), oddsOf(profile, dice).meanTurn!);
  }
  return [...means].sort((a, b) => b[1] - a[1]);
}

function searchHere(profile: Profile, owned: Die[], options = {}) {
  const rate = createRater(profile);
  return findBestSets(profile, owned, {
    ...options,
    rate: async (sets, toBeat) => sets.map((set) => rate(set, toBeat)),
  });
}

test.each([
  [tavern, diceNamed('Favourable', 'Favourable', 'Unlucky', "Devil's head")],
  [withFourDice, diceNamed('Weighted', 'Odd', 'Odd', 'Even', "Tengri's", 'Pie', 'Grimy')],
])('the ranking equals a brute-force search (%#)', async (profile, owned) => {
  const expected = bruteForce(profile, owned);
  const ranking = await bestSets(profile, owned, { keep: Infinity });
  expect(ranking).toMatchObject({ rated: expected.length, total: expected.length, whole: true, proved: true });
  expect(ranking.sets.map(({ dice, meanTurn }) => [setSummary(dice), meanTurn])).toEqual(
    expected.map(([dice, meanTurn]) => [dice, expect.closeTo(meanTurn, 5)]),
  );
});

test('twelve different dice make 2,510 sets, and each is met once', () => {
  const twelve = Array.from({ length: 12 }, (_, kind) => ({ weights: [kind + 2, 1, 1, 1, 1, 1] }));
  const collection = new Collection(tavern, twelve);
  const sets = [...collection.everySet(collection.kinds.map((_, kind) => kind))].map(String);
  expect([collection.countSets(), sets.length, new Set(sets).size]).toEqual([2510, 2510, 2510]);
});

test('dice with the same chances are one kind, and keep their names', async () => {
  const { sets, total } = await searchHere(withFourDice, diceNamed('Lu', 'Ci', 'Molar'));
  expect(total).toBe(3);
  expect(sets.map(({ dice }) => setSummary(dice))).toContain('Lu die, Ci die, Ordinary die × 2');
});

test('with no dice owned, the ordinary set is the best', async () => {
  const { sets, proved } = await searchHere(withFourDice, []);
  expect([sets.map(({ dice }) => setSummary(dice)), proved]).toEqual([['Ordinary die × 4'], true]);
});

test('climbing finds the best ten from a fraction of the sets, and says that they are not proved', async () => {
  const owned = everyDie.slice(10, 33);
  const whole = await searchHere(withFourDice, owned);
  const climbed = await searchHere(withFourDice, owned, { mostSets: 1000 });
  expect(climbed.sets).toEqual(whole.sets);
  expect(climbed).toMatchObject({ whole: false, proved: false });
  expect(climbed.rated).toBeLessThan(whole.rated / 4);
});

test('a cancelled search gives the best so far', async () => {
  const stop = new AbortController();
  const reports: Ranking[] = [];
  const onProgress = (ranking: Ranking) => reports.push(ranking) === 2 && stop.abort();
  const ranking = await bestSets(withFourDice, everyDie.slice(0, 20), { signal: stop.signal, onProgress });
  expect(ranking).toEqual(reports[1]);
  expect(ranking).toMatchObject({ whole: true, proved: false, sets: { length: 10 } });
});

test('ruling sets out by a bound leaves the best ten as they were', async () => {
  const owned = everyDie.slice(0, 14);
  const [all, ten] = [await searchHere(withFourDice, owned, { keep: Infinity }), await searchHere(withFourDice, owned)];
  expect(ten).toEqual({ ...all, sets: all.sets.slice(0, 10) });
});
