import { expect, test } from 'vitest';
import { gameOf } from '../../../../src/main/analysis/solver/game';
import { TOLERANCE } from '../../../../src/main/analysis/solver/limits';
import { chancesAt } from '../../../../src/main/analysis/solver/solution';
import { solveGame } from '../../../../src/main/analysis/solver/solve';
import type { Job } from '../../../../src/main/analysis/solver/tuned/job';
import { dieShowing } from '../../support/dice';
import { profileWith } from '../../support/profiles';
import { duel, rulesCalled } from '../../support/referenceWins';
import { largestDifference, largestGap, solved } from './support';

const PENALTY = { after: 2, points: 100, floor: -100 };
const SMALL = { dice: 3, scoring: { triples: { 1: 200, 2: 100, 3: 150, 4: 100, 5: 150, 6: 200 } } };

test.each([
  ['a plain race', { end: { target: 700 } }],
  ['a penalty and a last turn', { turn: { farklePenalty: PENALTY }, end: { target: 400, mode: 'one-last-turn' } }],
  ['an exact finish', { turn: { fullSetPenalty: 100 }, end: { target: 500, exact: 'to-lowest' } }],
  ['dice to take in a last turn', { turn: { piggyback: {} }, end: { target: 300, mode: 'one-last-turn' } }],
  ['a stake to beat in a last turn', { turn: { beatPrevious: true }, end: { target: 300, mode: 'equal-turns' } }],
  [
    'rounds with a penalty',
    {
      turn: { hotDice: 'off', openingScore: 100, farklePenalty: PENALTY },
      end: { mode: 'rounds', rounds: 3, tie: 'play-off' },
    },
  ],
])('under %s, the tuned path meets the plain solver in fine numbers and in rough', (_, rules) => {
  const game = gameOf(duel(profileWith({ ...SMALL, ...rules })));
  const [fine, rough] = [solveGame(game, {}, 'fine'), solveGame(game, {}, 'rough')];
  expect(fine.table ?? fine.layers).toBeTruthy();
  expect(largestDifference(fine, game)).toBeLessThan(1e-7);
  expect(largestDifference(rough, game)).toBeLessThan(TOLERANCE);
});

test.each(['five-dice', 'tabletop-bonus'])('the slopes that %s borrows keep it exact at every position', (rules) => {
  const game = gameOf(duel(rulesCalled(rules)));
  expect(largestGap(solveGame(game, {}, 'rough'), solveGame(game, {}, 'fine'))).toBeLessThan(0.7 * TOLERANCE);
});

test('a turn that is moved along with its stops stays as near as one that is played again', () => {
  const game = gameOf(duel(rulesCalled('online-2500')));
  expect(largestGap(solveGame(game, {}, 'fine'), solveGame(game, {}, 'rough'))).toBeLessThan(TOLERANCE);
});

test('a match of many turns is solved in fine numbers, since rounding would mount up', () => {
  const precisionOf = (rules: string) => {
    let chosen;
    const onJob = (job: Job) => {
      chosen = job.precision;
      throw new Error('seen');
    };
    expect(() => solveGame(gameOf(duel(rulesCalled(rules))), { onJob })).toThrow('seen');
    return chosen;
  };
  expect(['textbook', 'textbook-20000'].map(precisionOf)).toEqual(['rough', 'fine']);
});

test.each(['shared', 'play-off'])(
  'the last turns of three, with a tie %s, share their solves and meet the plain solver',
  (tie) => {
    const profile = profileWith({
      ...SMALL,
      turn: { hotDice: 'off', minimumBank: 100 },
      end: { target: 300, mode: 'one-last-turn', tie },
    });
    const game = gameOf(duel(profile, [], [0, 0, 0]));
    expect(largestDifference(solveGame(game), game)).toBeLessThan(TOLERANCE);
  },
);

test('a match that goes on without a seat is solved once, whatever that seat had scored', () => {
  const specialThrows = [{ name: 'Out', count: 3, faces: [3], effect: 'out' }];
  const game = gameOf(duel(profileWith({ ...SMALL, specialThrows, end: { target: 400 } }), [], [0, 0, 0]));
  const solution = solveGame(game);
  // One of three leaves, either of the others is to play, and each has one of eight scores. Three more are won.
  expect(solution.standings.slots.size).toBeLessThanOrEqual(3 * 2 * 8 * 8 + 3);
  expect(largestDifference(solution, game)).toBeLessThan(TOLERANCE);
});

test('three players settle, though some of their choices flip for ever', () => {
  const solution = solved(duel(rulesCalled('tavern-2500'), [], [0, 0, 0]));
  expect(solution.movement).toBeGreaterThan(0);
  expect(solution.movement).toBeLessThan(TOLERANCE);
});

test('a player alone is worth the turns that they need, or the points that they make', () => {
  // Each turn scores 100 with a chance of a half, and nothing else can be done.
  const dice = [dieShowing(1, 2), dieShowing(3), dieShowing(4)];
  const alone = (end: object) => {
    const solution = solved(duel(profileWith({ dice: 3, loadedDice: true, end }), [dice], [0]));
    return chancesAt(solution, solution.game.start)[0];
  };
  expect(alone({ target: 300 })).toBeCloseTo(-6, 8);
  expect(alone({ mode: 'rounds', rounds: 5 })).toBeCloseTo(250, 9);
});
