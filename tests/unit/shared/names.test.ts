import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortName } from '../../../src/shared/text/names';

const all = (most: number, ...names: string[]) => names.map((_, index) => shortName(names, index, most));

test('a long name keeps what tells it from the others', () => {
  expect(all(12, 'Ann', 'Bartholomew Featherstonehaugh')).toEqual(['Ann', 'Bartholomew']);
  expect(all(6, 'Ann', 'Bartholomew')).toEqual(['Ann', 'Barth…']);
  expect(all(12, 'Grandma Wilhelmina Senior', 'Grandma Wilhelmina Junior')).toEqual(['Grand…Senior', 'Grand…Junior']);
  expect(all(5, 'Alexander', 'Alexandra')).toEqual(['Al…er', 'Al…ra']);
  expect(all(5, 'Player 10', 'Player 11')).toEqual(['Pl…10', 'Pl…11']);
  expect(all(3, '👩‍👩‍👧👍🏽👍🏽👍🏽')).toEqual(['👩‍👩‍👧👍🏽…']);
});

test('different names stay different, within their room', () => {
  const name = fc.stringMatching(/^[ab]{1,9}( [ab]{1,9}){0,2}$/);
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 12 }), fc.integer({ min: 4, max: 16 }), (names, most) => {
      const short = all(most, ...names);
      expect(new Set(short).size).toBe(names.length);
      for (const each of short) expect(each.length).toBeLessThanOrEqual(most);
    }),
    { seed: 3, numRuns: 200 },
  );
});
