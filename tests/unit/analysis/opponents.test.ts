import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { estimateJudge } from '../../../src/main/analysis/estimate/estimateJudge';
import { facesNamed } from '../../../src/main/analysis/coach/phrases';
import { opponentCalled } from '../../../src/main/analysis/opponents';
import { playOut, simulate } from '../../../src/main/analysis/opponents/simulate';
import type { MatchState } from '../../../src/main/game/match/state';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { OPPONENT_IDS, type OpponentId } from '../../../src/shared/model/match';
import { position, seededThrower } from '../support/positions';
import { arbitraryProfile, profileWith } from '../support/profiles';

const tavern = shippedProfile('tavern');
const tavernJudge = estimateJudge(tavern);
const only = (face: number) => ({ weights: [1, 2, 3, 4, 5, 6].map((pip) => (pip === face ? 1 : 0)) });

function move(id: OpponentId, state: MatchState) {
  const choice = opponentCalled(id, state.profile === tavern ? tavernJudge : estimateJudge(state.profile))(state);
  return `${choice.then} ${facesNamed(state, choice).join('')}`;
}

function playAmong(ids: readonly OpponentId[], start: MatchState, seed: number) {
  const judge = estimateJudge(start.profile);
  const opponents = ids.map((id) => opponentCalled(id, judge));
  return playOut(start, opponents, seededThrower(seed));
}

describe('each has its own faults', () => {
  const at = (turn: object, scores = [0, 0]) => position(tavern, scores, turn);

  test('cautious banks what steady risks', () => {
    const state = at({ stake: 200, hand: 31, thrown: '12346' });
    expect([move('steady', state), move('cautious', state)]).toEqual(['roll 1', 'bank 1']);
  });

  test('reckless risks what steady banks, and more when behind', () => {
    const turn = { stake: 500, hand: 15, thrown: '1234' };
    expect([move('steady', at(turn)), move('reckless', at(turn))]).toEqual(['bank 1', 'roll 1']);
    const bigger = { ...turn, stake: 1100 };
    expect([move('reckless', at(bigger)), move('reckless', at(bigger, [0, 500]))]).toEqual(['bank 1', 'roll 1']);
  });

  test('novice grabs every die, misses a straight, and counts dice in place of points', () => {
    expect([move('steady', at({ thrown: '153346' })), move('novice', at({ thrown: '153346' }))]).toEqual([
      'roll 1',
      'roll 15',
    ]);
    expect(move('novice', at({ thrown: '123456' }))).toBe('roll 15');
    expect(move('novice', at({ thrown: '111234' }))).toBe('roll 111');
  });

  test('perfect looks at the scores, and steady does not', () => {
    const state = at({ stake: 500, hand: 15, thrown: '1234' }, [1000, 3900]);
    expect([move('steady', state), move('perfect', state)]).toEqual(['bank 1', 'roll 1']);
  });
});

describe.each(OPPONENT_IDS)('%s', (id) => {
  test('takes a win', () => {
    expect(move(id, position(tavern, [3900, 0], { thrown: '123346' }))).toBe('bank 1');
  });

  test('does not give up a last turn', () => {
    const turn = { seat: 1, stake: 2000, hand: 3, thrown: '13' };
    expect(move(id, position(shippedProfile('boxed'), [10_000, 2000], turn, { stage: 'last-round' }))).toBe('roll 1');
  });

  test('finishes matches under any rules', () => {
    fc.assert(
      fc.property(arbitraryProfile({ maxTarget: 1000 }), fc.nat(), (profile, seed) => {
        expect(playAmong([id, id, id], position(profile, [0, 0, 0]), seed).stage).toBe('over');
      }),
      { seed: 6, numRuns: 15 },
    );
  });

  test.each(['first-to-target', 'one-last-turn', 'equal-turns'])('stops with dice that have no risk: %s', (mode) => {
    for (const hotDice of ['optional', 'forced']) {
      const profile = profileWith({ loadedDice: true, turn: { hotDice }, end: { target: 30_000, mode } });
      const ones = Array(6).fill(only(1));
      expect(playAmong([id, id], position(profile, [0, 0], {}, {}, [ones, ones]), 1).stage).toBe('over');
      expect(playAmong([id, id], position(profile, [0, 0], {}, {}, [undefined, ones]), 1).contenders).toEqual([1]);
    }
  });
});

test.each(['cautious', 'reckless', 'novice'] as const)('steady beats %s, though not always', (id) => {
  const [steady, weaker] = (['steady', id] as const).map((one) => opponentCalled(one, tavernJudge));
  const start = position(tavern, [0, 0]);
  const first = simulate(start, [steady, weaker], seededThrower(1), 3000)[0]!;
  const second = simulate(start, [weaker, steady], seededThrower(2), 3000)[1]!;
  // Three standard errors over 6,000 matches are 0.02.
  expect((first + second) / 6000).toBeGreaterThan(0.52);
  expect((first + second) / 6000).toBeLessThan(0.75);
});

test.each([
  ['scores in steps of 1', { scoring: { singles: { 1: 101, 5: 53 } } }],
  ['a target of a million', { end: { target: 1_000_000, mode: 'one-last-turn' } }],
  [
    'one point beside a million',
    { scoring: { singles: { 1: 1 }, triples: { 6: 1_000_000 } }, end: { target: 1_000_000 } },
  ],
  ['a minimum that is seldom met', { turn: { minimumBank: 20_000 } }],
])('every opponent finds a move with %s', (_, rules) => {
  const state = position(profileWith(rules), [0, 0, 0], { thrown: '123346' });
  for (const id of OPPONENT_IDS) expect(move(id, state)).toBe('roll 1');
});
