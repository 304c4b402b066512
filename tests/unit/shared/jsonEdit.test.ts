import fc from 'fast-check';
import { parse, type ParseError } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { withField } from '../../../src/shared/text/jsonEdit';
import { type FieldPath, valueAt } from '../../../src/shared/model/reading';

test.each<[string, FieldPath, unknown, string]>([
  ['{ " Target ": "1,000" /* ours */ }', ['target'], 500, '{ " Target ": 500 /* ours */ }'],
  ['{\n  "a": 1 // one\n}', ['b', 'c'], 2, '{\n  "a": 1, // one\n  "b": { "c": 2 }\n}'],
  ['{\n\t"a": 1,\n}', ['b'], true, '{\n\t"a": 1,\n\t"b": true\n}'],
  ['{ "a": 1 }', ['b'], 'x', '{ "a": 1, "b": "x" }'],
  ['{ "a": null }', ['a', 'b'], 1, '{ "a": { "b": 1 } }'],
  ['{ "a": { /* why */ "b": 1 } }', ['a'], null, '{ "a": /* why */ null }'],
  ['{\n  "a": []\n}', ['a', 0], { b: [1, 2] }, '{\n  "a": [\n    { "b": [1, 2] }\n  ]\n}'],
  ['[\n  1,\n  2\n]', [1], undefined, '[\n  1\n]'],
  ['[\n  1,\n  2\n]', [0], undefined, '[\n  2\n]'],
])('%j with %j set to %j', (text, path, value, expected) => {
  expect(withField(text, path, value)).toBe(expected);
});

test('any change keeps every comment, wherever it stands, and changes nothing else', () => {
  const start = { a: 1, b: { c: [{ d: 1 }, { d: 2 }, 3], e: {} }, f: [] };
  const tokens = JSON.stringify(start).match(/"\w"|./g)!;
  const gap = fc.constantFrom('', '', ' ', '\n  ', '\r\n', ' /* # , } */', ' // # , ] "\n');
  const change = fc.constantFrom<[FieldPath, unknown]>(
    [['a'], 'text // with "marks"'],
    [['b'], null],
    [['b', 'e', 'g'], 5],
    [['b', 'h'], [1]],
    [['b', 'c', 0], undefined],
    [['b', 'c', 2], undefined],
    [['b', 'c', 3], { d: 4 }],
    [['f', 0], 6],
    [['i'], false],
  );
  const gaps = fc.array(gap, { minLength: tokens.length, maxLength: tokens.length });
  fc.assert(
    fc.property(gaps, fc.boolean(), change, (between, trailingComma, [path, value]) => {
      const spelled = tokens.map((token) => (token === '3' && trailingComma ? '3,' : token));
      const text = spelled.map((token, index) => token + between[index]!.replace('#', `note ${index}.`)).join('');
      const changed = withField(text, path, value);

      const expected = structuredClone(start);
      const parent = valueAt(expected, path.slice(0, -1)) as unknown[];
      if (value === undefined) parent.splice(Number(path.at(-1)), 1);
      else Reflect.set(parent, path.at(-1)!, value);
      const errors: ParseError[] = [];
      expect(parse(changed, errors, { allowTrailingComma: true })).toEqual(expected);
      expect(errors).toEqual([]);
      expect(changed.match(/note \d+\./g)).toEqual(text.match(/note \d+\./g));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
