import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oddsOf } from '../../../src/main/analysis/turn/odds';
import { steady } from '../../../src/main/analysis/opponents/steady';
import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import { playOut, throwEvent } from '../../../src/main/analysis/opponents/simulate';
import type { MatchState } from '../../../src/main/game/match/state';
import { facesOf } from '../../../src/main/game/scoring/tally';
import { randomThrower } from '../../../src/main/game/dice/throwing';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { HOT_DICE_MODES } from '../../../src/shared/model/profile';
import { begin, play } from '../support/matches';
import { arbitraryProfile, profileWith } from '../support/profiles';

function chosen(state: MatchState) {
  const { then, keep } = steady(state);
  return `${then} ${facesOf(keep!.tally).join('')}`;
}

test('keeps one 1 of two, to throw more dice', () => {
  expect(chosen(play(begin(shippedProfile('tavern')), '112366'))).toBe('roll 1');
});

test('takes a win when it has one', () => {
  expect(chosen(play(begin(shippedProfile('tavern'), [3800, 0]), '112366'))).toBe('bank 11');
  const lastSeat = play(begin(shippedProfile('tabletop'), [0, 9900]), '223346', '122366');
  expect(chosen(lastSeat)).toBe('bank 1');
});

test('in a last turn throws on until it leads, and a tie is not enough', () => {
  const behind = (score: number) => play(begin(shippedProfile('boxed'), [9900, score]), '122366', 'bank 1', '666623');
  expect(chosen(behind(9000))).toMatch(/^roll/);
  expect(chosen(behind(9050))).toBe('bank 6666');
});

test.each(HOT_DICE_MODES)('with hot dice %s, its turns through the engine average what the odds say', (hotDice) => {
  const profile = profileWith({ dice: 4, turn: { hotDice, minimumBank: 350 }, end: { target: 1_000_000 } });
  const thrower = randomThrower(seededRandom(3));
  const start = begin(profile);
  const points = Array.from({ length: 30_000 }, () => {
    let state = start;
    while (!state.ended)
      state = play(state, state.turn.thrown ? { type: 'keep', ...steady(state) } : throwEvent(state, thrower));
    return state.ended.points;
  });
  const mean = points.reduce((sum, turn) => sum + turn) / points.length;
  const error = Math.sqrt(points.reduce((sum, turn) => sum + (turn - mean) ** 2, 0)) / points.length;
  expect(Math.abs(mean - oddsOf(profile).meanTurn!)).toBeLessThan(4 * error);
});

test('finishes a match under any rules, those with no risk too', () => {
  const riskless = profileWith({
    scoring: { singles: { 2: 50, 3: 50, 4: 50, 6: 50 } },
    end: { mode: 'one-last-turn' },
  });
  const property = fc.property(arbitraryProfile(), fc.nat(), (profile, seed) => {
    const end = playOut(begin(profile, [0, 0, 0]), [steady, steady, steady], randomThrower(seededRandom(seed)));
    expect(end.contenders.length).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 4, numRuns: 40, examples: [[riskless, 1]] });
});
