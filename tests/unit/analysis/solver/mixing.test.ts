import { expect, test } from 'vitest';
import { TOLERANCE } from '../../../../src/main/analysis/solver/limits';
import { mixChoices } from '../../../../src/main/analysis/solver/tuned/mixing';
import { Tangent } from '../../../../src/main/analysis/solver/tuned/Tangent';

test('a circle closes where two choices flip at once', () => {
  const [first, second, jump] = [0.3, 0.25, 3e-5];
  const line = new Tangent(3, 'fine');
  line.guess.set([first + 1e-4, second - 2e-4, 1 - first - second + 1e-4]);
  // Each flip pushes its own chance back, and the other one aside.
  const miss = mixChoices([[line]], () => {
    const [one, other] = [Math.sign(line.guess[0]! - first), Math.sign(line.guess[1]! - second)];
    const got = [first + jump * (0.2 - one - 0.7 * other), second + jump * (0.1 - other + 0.8 * one)];
    line.got.set([...got, 1 - got[0]! - got[1]!]);
  });
  expect(miss).toBeLessThan(TOLERANCE);
  expect(line.guess[0]).toBeCloseTo(first, 6);
  expect(line.guess[1]).toBeCloseTo(second, 6);
});
