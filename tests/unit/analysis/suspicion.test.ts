import { expect, test } from 'vitest';
import { suspicionOf } from '../../../src/main/analysis/diceTests/suspicion';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { PIPS, type Die } from '../../../src/shared/model/dice';
import { ACCUSING_FACTOR } from '../../../src/shared/model/diceBox';
import { SIX_KINDS } from '../support/dice';
import { replayOf, tableOf } from '../support/matches';
import { profileWith } from '../support/profiles';
import { matchesAgainst } from '../support/suspects';

function shareAccused(dice: Die[] | null, matches: number, target: number) {
  const next = matchesAgainst(dice, 6, target);
  const peaks = Array.from({ length: matches }, () => suspicionOf(next(), 1).peak);
  return peaks.filter((peak) => peak >= ACCUSING_FACTOR).length / matches;
}

test.each([
  [4000, 2000],
  [12_000, 1000],
])(
  'looked at after every throw of matches to %i, it accuses fair dice in at most one in a hundred',
  (target, matches) => {
    expect(shareAccused(null, matches, target)).toBeLessThanOrEqual(0.01);
  },
);

test('whatever has been seen, a throw of fair dice leaves the factor unchanged on average', () => {
  const setup = tableOf(profileWith({ dice: 3 }), [0]);
  const factorAfter = (...more: string[]) =>
    suspicionOf(replayOf(setup, '115', 'roll 1', '15', 'bank 15', ...more).moments, 0).factor;
  const throws = PIPS.flatMap((a) => PIPS.flatMap((b) => PIPS.map((c) => `${a}${b}${c}`)));
  expect(throws.reduce((sum, faces) => sum + factorAfter(faces), 0) / throws.length).toBeCloseTo(factorAfter(), 10);
  expect(factorAfter()).toBeGreaterThan(1);
});

test('it catches a cheat, also one whose loading is in no catalogue', () => {
  expect(shareAccused(SIX_KINDS, 50, 20_000)).toBeGreaterThan(0.9);
  expect(shareAccused(Array(6).fill({ weights: [1, 1, 1, 5, 1, 1] }), 50, 10_000)).toBeGreaterThan(0.9);
});

test('it counts one seat’s faces, with a Head as the 1 that it replaces', () => {
  const { moments } = replayOf(tableOf(shippedProfile('devils-tavern')), '12233D', 'bank 1', '555555');
  expect(suspicionOf(moments, 0)).toMatchObject({ throws: 1, faces: [2, 2, 2, 0, 0, 0] });
  expect(suspicionOf([], 0)).toEqual({ seat: 0, factor: 1, peak: 1, throws: 0, faces: [0, 0, 0, 0, 0, 0] });
});
