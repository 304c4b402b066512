import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rankChoices } from '../../../../src/main/analysis/judge/judge';
import { exactJudge } from '../../../../src/main/analysis/solver/exactJudge';
import { gameOf } from '../../../../src/main/analysis/solver/game';
import { bankMap, firstPlayerWins } from '../../../../src/main/analysis/solver/insights';
import { solveGame } from '../../../../src/main/analysis/solver/solve';
import { ENDINGS, HOT_DICE_MODES } from '../../../../src/shared/model/profile';
import { Refusal } from '../../../../src/shared/model/result';
import { dieShowing } from '../../support/dice';
import { position } from '../../support/positions';
import { arbitraryProfile, profileWith } from '../../support/profiles';
import { duel, rulesCalled } from '../../support/referenceWins';
import { largestDifference, solved } from './support';

const always = (...pips: number[]) => pips.map((pip) => dieShowing(pip));
const ONES = always(1, 1, 1);
const DUDS = always(2, 3, 4);
const loaded = (rules: object = {}) => profileWith({ dice: 3, loadedDice: true, end: { target: 1500 }, ...rules });

function refusal(setup: Parameters<typeof gameOf>[0]) {
  try {
    solved(setup);
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, message: error.message };
  }
}

test('dice that never Farkle win a race, and dice that never score lose it', () => {
  expect(firstPlayerWins(solved(duel(loaded(), [ONES])))).toBe(1);
  expect(firstPlayerWins(solved(duel(loaded(), [DUDS])))).toBeCloseTo(0, 9);
  expect(firstPlayerWins(solved(duel(loaded(), [undefined, DUDS])))).toBeCloseTo(1, 9);
  const [best] = rankChoices(
    exactJudge(solved(duel(loaded(), [ONES]))),
    position(loaded(), [0, 0], { thrown: '111' }, {}, [ONES]),
  );
  expect(best!.win).toBe(1);
});

test.each([
  ['nobody scores', duel(loaded(), [DUDS, DUDS]), /nobody/],
  ['a turn cannot end', duel(loaded({ turn: { hotDice: 'forced', keep: 'all' } }), [ONES]), /player 1 .* for ever/],
  [
    'no lead is safe',
    duel(loaded({ end: { target: 1500, mode: 'one-last-turn' } }), [undefined, ONES]),
    /no lead is safe/,
  ],
  [
    'a play-off can never end',
    duel(loaded({ turn: { hotDice: 'off' }, end: { target: 1500, mode: 'equal-turns', tie: 'play-off' } }), [
      ONES,
      ONES,
    ]),
    /never ends/,
  ],
  ['scores are too fine', duel(profileWith({ scoring: { singles: { 1: 101 } } })), /steps of 1 make/],
  ['the target is too high', duel(rulesCalled('online-40000')), /too many positions/],
])('it says so where %s', (_, setup, message) => {
  expect(refusal(setup)).toEqual({ code: 'out-of-reach', message: expect.stringMatching(message) });
});

test('every shipped profile is within reach', () => {
  for (const name of ['online', 'zilch']) expect(workOf(duel(rulesCalled(name)))).toBeGreaterThan(1e9);
});

test('a first bank that takes thousands of turns is solved as exactly as any other', () => {
  const game = gameOf(duel(loaded({ turn: { openingScore: 3000 } })));
  expect(largestDifference(solveGame(game), game)).toBeLessThan(1e-7);
});

test.each(HOT_DICE_MODES)('dice with no risk or no score end in an answer under hot dice %s', (hotDice) => {
  for (const mode of ENDINGS.filter((ending) => ending !== 'rounds')) {
    for (const farklePenalty of [null, { after: 1, points: 100 }]) {
      for (const sets of [
        [ONES, ONES],
        [ONES, DUDS],
        [DUDS, undefined],
      ]) {
        expectAnswer(
          duel(loaded({ turn: { hotDice, farklePenalty }, end: { target: 400, mode, tie: 'play-off' } }), sets),
        );
      }
    }
  }
});

test('extreme profiles are solved or refused', () => {
  const property = fc.property(
    arbitraryProfile({ extreme: true }),
    fc.integer({ min: 1, max: 40 }),
    (profile, target) => {
      const setup = duel({ ...profile, end: { ...profile.end, target } });
      fc.pre(workOf(setup) < 1e9);
      expectAnswer(setup);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 20, endOnFailure: true });
});

/** How much work the solver takes on, or 0 if it refuses. It is stopped there. */
function workOf(setup: Parameters<typeof gameOf>[0]): number {
  let work = 0;
  const onJob = (_: unknown, planned: number) => {
    work = planned;
    throw new Refusal('stopped', 'That is all.');
  };
  expect(() => solveGame(gameOf(setup), { onJob })).toThrow(Refusal);
  return work;
}

function expectAnswer(setup: Parameters<typeof gameOf>[0]) {
  const refused = refusal(setup);
  if (refused) return expect(refused.code).toBe('out-of-reach');
  const solution = solved(setup);
  const { chances } = solution.table ?? solution.standings;
  expect(chances.every((chance) => chance > -1e-7 && chance < 1 + 1e-7)).toBe(true);
  expect(bankMap(solution, 2).from).toHaveLength(setup.profile.dice);
}
