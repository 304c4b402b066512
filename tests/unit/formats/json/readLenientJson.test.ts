import { expect, test } from 'vitest';
import { z } from 'zod';
import { readLenientJson } from '../../../../src/main/formats/json/readLenientJson';

const events = z.array(
  z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('total'), points: z.int() }),
    z.strictObject({ type: z.literal('weigh'), points: z.int(), weight: z.number(), note: z.string() }),
  ]),
);
const read = (text: string) => readLenientJson(text, events, 'log.json');

test('the schema guides the reading through a union', () => {
  expect(
    read('[{ "Type": "Total", "points": "4,000" }, { "type": "weigh", "points": 1, "weight": 1.125, "note": " 12 " }]'),
  ).toEqual({
    ok: true,
    value: [
      { type: 'total', points: 4000 },
      { type: 'weigh', points: 1, weight: 1.125, note: ' 12 ' },
    ],
  });
});

test.each([
  ['[{ "type": "totl" }]', '[0].type must be "total" or "weigh", not "totl".'],
  ['[{ "type": "total", "points": true }]', '[0].points must be a whole number, not true.'],
  ['{}', 'The top level must be a list, not an object.'],
  [' // nothing', 'It is empty. It should hold JSON.'],
])('%s is refused', (text, reason) => {
  expect(read(text)).toMatchObject({ error: { message: `log.json, line 1: ${reason}` } });
});
