import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateJudge } from '../../../src/main/analysis/estimate/estimateJudge';
import { hintFor, sameChoice } from '../../../src/main/analysis/coach/hint';
import { reasonFor } from '../../../src/main/analysis/coach/reason';
import { choicesOf } from '../../../src/main/game/match/choices';
import type { MatchState } from '../../../src/main/game/match/state';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { randomMatch, tableOf } from '../support/matches';
import { position } from '../support/positions';
import { arbitraryProfile, profileWith } from '../support/profiles';

const tavern = shippedProfile('tavern');
const boxed = shippedProfile('boxed');
const hint = (state: MatchState) => hintFor(estimateJudge(state.profile), state)!;
const fair = { weights: [1, 1, 1, 1, 1, 1] };
const lucky = { name: 'Lucky die', weights: [9, 1, 1, 1, 1, 1] };

test.each([
  [position(tavern, [0, 0], { thrown: '155236' }), 'Keep only the 1: five dice Farkle 8% of the time, three dice 28%.'],
  [
    position(tavern, [0, 0], { stake: 400, hand: 7, thrown: '134' }),
    'Keep the 1 and bank 500: two dice Farkle 44% of the time, too often for what is at stake.',
  ],
  [
    position(tavern, [0, 0], { thrown: '123456' }),
    'Keep all six dice and throw on: that is hot dice, and six dice Farkle 3% of the time.',
  ],
  [position(tavern, [3900, 0], { thrown: '123346' }), 'Keep the 1 and bank 100: that wins the match.'],
  [
    position(tavern, [1000, 3900], { stake: 500, hand: 15, thrown: '1234' }),
    'Keep the 1 and throw on: three dice Farkle 28% of the time, but with a rival 100 from the target you may not get another turn.',
  ],
  [position(boxed, [0, 0], { thrown: '123346' }), 'Keep the 1 and throw on: you need 400 more before you may bank.'],
  [
    position(boxed, [10_000, 9000], { seat: 1, stake: 600, hand: 3, thrown: '13' }, { stage: 'last-round' }),
    'Keep the 1 and throw on: this is your last turn, and banking leaves you 300 behind.',
  ],
  [
    position(profileWith({ loadedDice: true }), [0, 0], { thrown: '552346' }, {}, [
      [lucky, fair, fair, fair, fair, fair],
    ]),
    'Keep only one 5 (leaving “Lucky die”): five dice Farkle 3% of the time, four dice 16%.',
  ],
])('reason %#', (state, reason) => {
  expect(hint(state).reason).toBe(reason);
});

test('someone alone is advised in points', () => {
  const { measure, exact, choices } = hint(position(tavern, [0], { stake: 400, hand: 7, thrown: '134' }));
  expect({ measure, exact }).toEqual({ measure: 'points', exact: true });
  expect(choices[0]).toEqual({
    dice: [0],
    faces: [1],
    then: 'bank',
    action: 'Bank 500',
    stake: 500,
    value: 500,
    cost: 0,
  });
  expect(choices[1]).toMatchObject({ action: 'Throw 2 dice', cost: 500 - choices[1]!.value });
});

test('there is no hint before a throw', () => {
  expect(hint(position(tavern, [0, 0]))).toBeNull();
});

test('either of two equal dice is the same choice', () => {
  const state = position(tavern, [0, 0], { thrown: '155236' });
  expect(sameChoice(state, choicesOf(state), { dice: [2], then: 'roll' })).toMatchObject({ dice: [1], then: 'roll' });
  expect(sameChoice(state, choicesOf(state), { dice: [3], then: 'roll' })).toBeUndefined();
});

test('every position ranks all of its choices, and any two can be compared in a sentence', () => {
  fc.assert(
    fc.property(
      arbitraryProfile({ maxTarget: 800 }),
      fc.integer({ min: 1, max: 3 }),
      fc.nat(),
      (profile, seats, seed) => {
        const judge = estimateJudge(profile);
        const { played } = randomMatch(tableOf(profile, Array(seats).fill(0)), seed);
        for (const { before: state } of played.moments.filter(({ event }) => event.type === 'keep').slice(-12)) {
          const legal = choicesOf(state);
          const { choices } = hintFor(judge, state)!;
          expect(new Set(choices.map((choice) => sameChoice(state, legal, choice)))).toEqual(new Set(legal));
          choices.forEach(({ cost }, index) =>
            expect(cost).toBeGreaterThanOrEqual((choices[index - 1]?.cost ?? 0) - 1e-9),
          );
          const best = sameChoice(state, legal, choices[0]!)!;
          for (const other of legal.filter((choice) => choice !== best)) {
            expect(reasonFor(state, best, other)).toMatch(/^Keep [^:]+: (?!.*(undefined|NaN|∞|−|\bno dice)).+\.$/);
          }
        }
      },
    ),
    { seed: 7, numRuns: 25 },
  );
});
