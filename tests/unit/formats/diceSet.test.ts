import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkDiceSet, readDice } from '../../../src/main/formats/diceSet';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { FAIR_WEIGHTS } from '../../../src/shared/model/dice';

const FAIR = '{ "weights": [1, 1, 1, 1, 1, 1] }';

function refusal(text: string) {
  const read = readDice(text, 'set.json');
  return read.ok ? null : read.error.message;
}

describe('reading dice', () => {
  test('a file as people write it reads as the clean one does', () => {
    const text = `// mine\r\n[{ " Name ": " Lucky die ", "WEIGHTS": ["6", 1.0, 2, 3, 4, "1,000",], "head": "1", "colour": "#B03A2E" },]`;
    const value = [{ name: 'Lucky die', weights: [6, 1, 2, 3, 4, 1000], head: 1, colour: '#b03a2e' }];
    expect(readDice(text, 'set.json')).toEqual({ ok: true, value });
  });

  test.each([
    ['"weights": [1, -1, 1, 1, 1, 1]', 'the weight of face 2 of die 2 ("Odd") must be a number from 0 to'],
    ['"weights": [0, 0, 0, 0, 0, 0]', 'the weights of die 2 ("Odd") are all 0.'],
    ['"weights": [1, 1, 1]', 'the weights of die 2 ("Odd") must be a list of 6 entries, not a list of 3.'],
    ['"weights": [1, 1, 1, 1, 1, 1], "head": 7', 'the head of die 2 ("Odd") must be 1, 2, 3, 4, 5 or 6, not 7.'],
    ['"weight": [1, 1, 1, 1, 1, 1]', '"weight" is not a known key of die 2 ("Odd"). Did you mean "weights"?'],
    ['"weights": [1, 1, 1, 1, 1, 1], "colour": "red"', 'the colour of die 2 ("Odd") must be written like'],
  ])('%s is refused with the line, the die and the cause', (fields, cause) => {
    expect(refusal(`[${FAIR},\n{ "name": "Odd", ${fields} }]`)).toContain(`set.json, line 2: ${cause}`);
  });

  test('any JSON is read or refused, and never throws', () => {
    const holds = fc.property(fc.json(), (text) => void expect(refusal(text) ?? 'set.json').toContain('set.json'));
    fc.assert(holds, { seed: 6, numRuns: 200 });
  });
});

test('a set must suit the rules', () => {
  const six = Array(6).fill({ weights: FAIR_WEIGHTS });
  expect(checkDiceSet(six, shippedProfile('devils-tavern'))).toEqual({ ok: true, value: six });
  expect(checkDiceSet(six, shippedProfile('online'))).toMatchObject({ error: { code: 'dice-not-allowed' } });
  expect(checkDiceSet(six.slice(1), shippedProfile('devils-tavern'), 'mine.json')).toMatchObject({
    error: { message: `mine.json has 5 dice, but "Devil's Tavern" is played with 6.` },
  });
});
