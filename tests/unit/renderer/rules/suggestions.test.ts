import { expect, test } from 'vitest';
import { jsonSchemaText } from '../../../../src/main/formats/profileJsonSchema';
import { scoreBands } from '../../../../src/renderer/screens/rules/figures/scoreBands';
import { helpAt, suggestionsAt } from '../../../../src/renderer/screens/rules/json/suggestions';

const shape = JSON.parse(jsonSchemaText());

/** The text after each suggestion is taken at the bar. */
function completed(marked: string) {
  const text = marked.replace('|', '');
  const { from, to, options } = suggestionsAt(shape, text, marked.indexOf('|'));
  return options.map(({ apply }) => text.slice(0, from) + apply + text.slice(to));
}

test.each([
  ['{ "end": { | } }', '{ "end": { "target":  } }'],
  ['{ "end": { "t|" } }', '{ "end": { "tie":  } }'],
  ['{ "END": { mo| } }', '{ "END": { "mode":  } }'],
  ['{ "end": { "ta|rgit": 5 } }', '{ "end": { "target": 5 } }'],
  ['{ "turn": { "hotDice": "|off" } }', '{ "turn": { "hotDice": "forced" } }'],
  ['{ "loadedDice": | }', '{ "loadedDice": true }'],
  ['{ "scoring": { "moreOfAKind": | } }', '{ "scoring": { "moreOfAKind": { "extraDie": 0 } } }'],
  ['{ "scoring": { "custom": [{ "|" }] } }', '{ "scoring": { "custom": [{ "points":  }] } }'],
])('%s can become %s', (marked, expected) => expect(completed(marked)).toContain(expected));

test('a key under the pointer gives its help', () => {
  expect(helpAt(shape, '{ "dice": 6 }', 4)).toBe('How many dice a turn starts with.');
});

test("the chart's bands hold every turn, with lost ones apart", () => {
  const scores = [0, 100, 150, 900, 50_000].map((points, index) => ({
    points,
    chance: [0.25, 0.25, 0.25, 0.24, 0.01][index]!,
  }));
  const { names, chances } = scoreBands([scores]);
  expect(names.slice(0, 3)).toEqual(['Lost', '≤100', '≤200']);
  expect(chances).toEqual([[0.25, 0.25, 0.25, 0, 0, 0, 0, 0, 0, 0.24, 0, 0.01]]);
});
