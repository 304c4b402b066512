import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import { chanceFrom } from '../../../src/main/host/matches/chance';
import { compileDice } from '../../../src/main/game/dice/dice';
import { parseThrow, randomThrower, type Thrower } from '../../../src/main/game/dice/throwing';
import type { Die, Face } from '../../../src/shared/model/dice';
import { profileWith } from '../support/profiles';

const WITH_HEADS = profileWith({ devilsHead: { enabled: true } });
const LUCKY: Die = { weights: [6, 0, 2, 3, 4, 6], head: 3 };

function counts(thrower: Thrower, die: Die, throws: number, profile = WITH_HEADS) {
  const set = compileDice(profile, [die]);
  const seen: Partial<Record<Face, number>> = {};
  for (let count = 0; count < throws; count++) for (const face of thrower(set, 1)) seen[face] = (seen[face] ?? 0) + 1;
  return seen;
}

test('over every draw once, each face comes up exactly as often as its weight', () => {
  let draw = 0;
  const inTurn = randomThrower((limit) => draw++ % limit);
  expect(counts(inTurn, LUCKY, 21)).toEqual({ 1: 6, D: 2, 4: 3, 5: 4, 6: 6 });
  expect(counts(inTurn, LUCKY, 21, profileWith())).toEqual({ 1: 6, 3: 2, 4: 3, 5: 4, 6: 6 });
});

test.each([
  ['the system source', chanceFrom({}).thrower],
  ['a seeded source', randomThrower(seededRandom(5))],
])('with %s, faces come up as their weights say', (_, thrower) => {
  const throws = 60_000;
  for (const weights of [
    [1, 1, 1, 1, 1, 1],
    [0.5, 0, 0.125, 0.125, 0.2, 0.05],
  ]) {
    const total = weights.reduce((sum, weight) => sum + weight);
    const seen = counts(thrower, { weights }, throws);
    weights.forEach((weight, index) => {
      const expected = (throws * weight) / total;
      // Seven standard deviations: a true source fails this less than once in 10^10 runs.
      expect(Math.abs((seen[(index + 1) as Face] ?? 0) - expected)).toBeLessThanOrEqual(7 * Math.sqrt(expected));
    });
  }
});

test('a throw reads however it is typed', () => {
  for (const text of ['1 1 D 3 4 6', '1,1,d,3,4,6', '11D346', ' 1, 1; d\t346\r']) {
    expect(parseThrow(text)).toEqual({ ok: true, value: [1, 1, 'D', 3, 4, 6] });
  }
  expect(parseThrow('127')).toMatchObject({ error: { message: expect.stringContaining('"7" is not a face') } });
  expect(parseThrow(' ').ok).toBe(false);
});
