import fc from 'fast-check';
import { expect, test } from 'vitest';
import { turnStartAt } from '../../../src/main/analysis/coach/typedStanding';
import { typedTurn } from '../../../src/main/analysis/coach/typedTurn';
import { parseScores } from '../../../src/main/cli/scoreList';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { begin, randomMatch, tableOf } from '../support/matches';
import { arbitraryProfile, profileWith } from '../support/profiles';

test('every moment of a match can be typed in, and is then the same moment', () => {
  fc.assert(
    fc.property(arbitraryProfile({ maxTarget: 800 }), fc.integer({ min: 1, max: 4 }), fc.nat(), (profile, n, seed) => {
      const setup = tableOf(profile, Array(n).fill(0));
      for (const { event, before } of randomMatch(setup, seed).played.moments.slice(-40)) {
        // Scores do not say who began a play-off.
        if (event.type !== 'throw' || before.stage === 'play-off') continue;
        const { seats, turn, stage, waiting } = before;
        const [scores, farkles] = [seats.map((seat) => seat.score), seats.map((seat) => seat.farkles)];
        const start = turnStartAt(setup, { scores, farkles, seat: turn.seat + 1 });
        expect(typedTurn(start, turn.stake, turn.hand)).toMatchObject({
          impossible: null,
          state: { stage, waiting, turn: { seat: turn.seat, stake: turn.stake, hand: turn.hand } },
        });
      }
    }),
    { seed: 3, numRuns: 25 },
  );
});

test.each([
  ['one-last-turn', [1000, 1000], 1, { stage: 'play-off', waiting: [1] }],
  ['one-last-turn', [1000, 1200], 1, { stage: 'play-off', waiting: [] }],
  ['one-last-turn', [1000, 0, 1000], 3, { stage: 'play-off', contenders: [0, 2] }],
  ['equal-turns', [1000, 1000], 2, { stage: 'play-off', waiting: [] }],
  ['equal-turns', [1000, 1200], 1, null],
  ['equal-turns', [0, 1000], 1, null],
  ['one-last-turn', [1200, 1000], 1, null],
  ['first-to-target', [1000, 1000], 1, null],
])('under %s, %j with seat %i to play is %j', (mode, scores, seat, standing) => {
  const profile = profileWith({ end: { target: 1000, mode, tie: 'play-off' } });
  const type = () => turnStartAt(tableOf(profile, Array(scores.length).fill(0)), { scores, seat });
  if (standing) expect(type()).toMatchObject(standing);
  else expect(type).toThrow('no turn left');
});

test.each([
  ['tavern', 0, 1, 'No turn throws one die with nothing set aside.'],
  ['tavern', 7, 3, 'No turn can have 7 set aside: keeps score in steps of 50.'],
  ['tavern', 150, 31, 'No turn throws five dice with 150 set aside.'],
  ['tabletop', 1500, 63, 'Under these rules no turn throws six dice once points are set aside.'],
])('%s with %i set aside and the hand %i is impossible', (rules, stake, hand, why) => {
  expect(typedTurn(begin(shippedProfile(rules)), stake, hand).impossible).toBe(why);
});

test('the full set again is the bonus throw, where the rules have one', () => {
  expect(typedTurn(begin(shippedProfile('tabletop-bonus')), 1500, 63).state.turn.memory).toEqual({ bonus: true });
});

test.each([
  ['1500,2000', [1500, 2000], null],
  ['0,500,50,100', [0, 500, 50, 100], null],
  ['1,500,2,000', [1500, 2000], '2 players, on 1,500 and 2,000'],
  ['500,10,050', [500, 10_050], '2 players'],
  ['1,500,2,500', [1, 500, 2, 500], '4 players'],
])('--scores %s', (text, scores, warning) => {
  expect(parseScores(text)).toEqual({ scores, warning: warning && expect.stringContaining(warning) });
});
