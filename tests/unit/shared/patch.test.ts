import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBetween, patched } from '../../../src/shared/protocol/patch';

const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

// Few keys and values, so that two draws have much in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', null),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'length'), fc.option(tie('value'), { nil: undefined })),
  ),
}));

test('a patch turns any value into any other', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const patch = patchBetween(before, after);
      const old = overTheWire(before);
      expect(patch ? patched(old, overTheWire(patch)) : old).toStrictEqual(overTheWire(after));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('it holds only what changed', () => {
  const before = { rules: { name: 'Ours' }, turns: [{ points: 50 }] };
  expect(patchBetween(before, overTheWire(before))).toBeNull();
  expect(patchBetween(before, { ...before, turns: [...before.turns, { points: 0 }] })).toEqual({
    at: { turns: { at: { 1: { to: { points: 0 } } }, length: 2 } },
  });
});
