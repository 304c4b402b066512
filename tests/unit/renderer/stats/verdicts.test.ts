import { expect, test } from 'vitest';
import { farkleSentence, verdictOf } from '../../../../src/renderer/screens/stats/verdicts';
import type { DiceReport, Finding } from '../../../../src/shared/model/stats';

function reportOf(farkles: Finding, faces: Finding['verdict'] = 'fair'): DiceReport {
  const furthest = { face: null, verdict: faces, chance: 1 };
  return {
    thrower: 'people',
    throws: 90,
    faces: [],
    furthest,
    farkles: { seen: 9, expected: 12.34, spread: 3, ...farkles },
  };
}

test.each([
  [0.97, 'Honest dice seldom come closer.'],
  [0.42, 'Honest dice stray this far about 4 times in 10.'],
  [0.052, 'Honest dice stray this far about 1 time in 20.'],
  [0.00081, 'Honest dice stray this far about 1 time in 1,200.'],
  [0, 'Honest dice stray this far less than 1 time in 10,000.'],
])('a chance of %d is put in plain words', (chance, words) => {
  expect(farkleSentence(reportOf({ verdict: 'fair', chance }))).toBe(`9 Farkles, where the odds expect 12.3. ${words}`);
});

test('the graver finding is the verdict', () => {
  expect(verdictOf(reportOf({ verdict: 'few', chance: 1 }, 'fair'))).toBe('fair');
  expect(verdictOf(reportOf({ verdict: 'suspect', chance: 0 }, 'unusual'))).toBe('suspect');
});
