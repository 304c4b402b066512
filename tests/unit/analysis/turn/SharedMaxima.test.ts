import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SharedMaxima } from '../../../../src/main/analysis/turn/SharedMaxima';

const OPTIONS = 7;

function withOptions() {
  const maxima = new SharedMaxima();
  for (let option = 0; option < OPTIONS; option++) maxima.addOption();
  return maxima;
}

test('the best of any list is made of just its own options', () => {
  const list = fc.uniqueArray(fc.nat(OPTIONS - 1), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(list, { maxLength: 60, size: 'max' }), (lists) => {
      const maxima = withOptions();
      const optionsOf = (node: number): number[] => (node < OPTIONS ? [node] : maxima.of[node]!.flatMap(optionsOf));
      for (const options of lists) expect(new Set(optionsOf(maxima.bestOf(options)))).toEqual(new Set(options));
    }),
    { seed: 1 },
  );
});

test('a list reads the largest earlier one inside it, and one that repeats adds nothing', () => {
  const maxima = withOptions();
  const [, three] = [maxima.bestOf([0, 1]), maxima.bestOf([0, 1, 2])];
  expect(maxima.of[maxima.bestOf([3, 2, 1, 0])]).toEqual([three, 3]);
  expect(maxima.bestOf([2, 0, 1])).toBe(three);
});
