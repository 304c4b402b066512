import { expect, test } from 'vitest';
import { readTypedNumber } from '../../../src/renderer/ui/typedNumber';

const WHOLE = { min: -1000, max: 1_000_000, decimals: false };

test.each(['10000', ' 10,000 ', '10 000', '10\u202f000', '10.000', '10000.0'])('"%s" is ten thousand', (typed) => {
  expect(readTypedNumber(typed, WHOLE)).toBe(10_000);
});

test.each(['', '-', 'ten', '1,5', '1.5', '1e3', '0x10', '10,00', '1,000,001', '-1001'])('"%s" is refused', (typed) => {
  expect(readTypedNumber(typed, WHOLE)).toBeNull();
});

test.each([
  ['16.7', 16.7],
  ['16,7', 16.7],
  ['0,125', 0.125],
  ['1.500', 1.5],
  ['−.5', -0.5],
])('with decimals, "%s" is %d', (typed, value) => {
  expect(readTypedNumber(typed, { ...WHOLE, decimals: true })).toBe(value);
});

test.each([
  ['16,667', 100, 16.667],
  ['1,000', 100, 1],
  ['1,000,000', 100, null],
  ['16,667', 1_000_000, 16_667],
])('with decimals, "%s" under a limit of %d is %s', (typed, max, value) => {
  expect(readTypedNumber(typed, { min: 0, max, decimals: true })).toBe(value);
});
