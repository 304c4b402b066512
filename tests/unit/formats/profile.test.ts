import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseProfile, readProfile } from '../../../src/main/formats/profile';
import { writtenProfile } from '../../../src/shared/model/profileFormat';
import { decodeText } from '../../../src/main/formats/json/decodeText';
import { SHIPPED_IDS, shippedProfile, shippedText } from '../../../src/main/store/shippedProfiles';
import { orRefuse } from '../../../src/shared/model/result';
import { arbitraryProfile, profileWith } from '../support/profiles';

const read = (text: string) => orRefuse(readProfile(text, 'ours.json'));
const withRules = (rules: string) => `{\n"format": 1, "name": "Test rules",\n${rules}\n}`;

function refusal(text: string) {
  const result = readProfile(text, 'ours.json');
  if (result.ok) throw new Error('It was accepted');
  return result.error;
}

test('a format and a name are enough', () => {
  expect(writtenProfile(read('{ "$schema": "x", "format": 2, "name": "Ours" }'))).toStrictEqual({
    format: 1,
    name: 'Ours',
    description: '',
    dice: 6,
    scoring: {
      singles: { 1: 100, 5: 50 },
      triples: { 1: 1000, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600 },
      moreOfAKind: 'double',
      straights: { '1-5': 0, '2-6': 0, '1-6': 0 },
      threePairs: 0,
      fourAndPair: 0,
      twoTriples: 0,
      fullHouse: 0,
      nothing: 0,
      custom: [],
    },
    turn: { hotDice: 'optional', keep: 'any', openingScore: 0, minimumBank: 0, farklePenalty: null },
    end: { target: 10000, mode: 'first-to-target', tie: 'shared' },
    devilsHead: { enabled: false, dice: 1, joins: 'any', minRealDice: 2 },
    loadedDice: false,
  });
});

test('singles and triples merge with their defaults face by face', () => {
  const { scoring } = profileWith({ scoring: { singles: { 2: 20, 5: 0 }, triples: { 1: 300 } } });
  expect(scoring.singles).toEqual({ 1: 100, 2: 20, 5: 0 });
  expect(scoring.triples).toEqual({ 1: 300, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600 });
});

test.each(SHIPPED_IDS)('%s is playable and has a description', (id) => {
  expect(read(shippedText(id))).toEqual(shippedProfile(id));
  expect(shippedProfile(id).description).not.toBe('');
});

describe('what people type reads as the clean file does', () => {
  test.each(['"10000"', '"10,000"', '10000.0', '1e4', '" 10 000 "', '"10\u202f000"', '"10,000.00"'])('%s', (typed) => {
    expect(read(withRules(`"end": { "target": ${typed} }`)).end.target).toBe(10000);
  });

  test('comments, commas, letter case and spaces', () => {
    const typed = `// Ours\r{ "FORMAT": "1", " Name ": " Test rules ", /* a */\r\n\u00a0"turn": { "Hot Dice": " Bonus-Roll ",
      "farklePenalty": { "after": 3, "points": 500, "floor": "−2,500", }, }, "loadedDice": True,
      "scoring": { "straights": { "1 – 6": 1500 }, "custom": [{ "name": "1,000", "dice": ["4", 5.0,], "points": 5 }] },
      "devilsHead": { "enabled": "TRUE" }, }`;
    expect(read(typed)).toEqual(
      profileWith({
        turn: { hotDice: 'bonus-roll', farklePenalty: { after: 3, points: 500, floor: -2500 } },
        scoring: { straights: { '1-6': 1500 }, custom: [{ name: '1,000', dice: [4, 5], points: 5 }] },
        devilsHead: { enabled: true },
        loadedDice: true,
      }),
    );
  });

  const text = '{ "format": 1, "name": "Zoë’s €5 game" }';
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(text, 'utf16le')],
    ['UTF-16LE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(text, 'utf16le').swap16()],
    ['UTF-16BE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text.replace('’', '\x92').replace('€', '\x80'), 'latin1')],
  ])('%s', (_, bytes) => expect(decodeText(bytes)).toBe(text));
});

describe('the rest is refused with the file, the line, the field and what would be right', () => {
  test.each([
    ['"dice": 11', 'dice must be a whole number from 3 to 10, not 11.'],
    ['"end": { "target": 10.5 }', 'end.target must be a whole number from 1 to 1,000,000, not 10.5.'],
    ['"end": { "target": "1,00" }', 'end.target must be a whole number from 1 to 1,000,000, not "1,00".'],
    ['"end": { "target": 10.000 }', 'end.target is 10.000, which could mean 10 or 10000.'],
    ['"end": { "target": 10,000 }', 'near end: a number with a comma needs quotes.'],
    ['"end": { "traget": 5 }', '"traget" is not a known key of end. Did you mean "target"?'],
    ['"target": 5', 'Did you mean end.target?'],
    ['"turn": { "penalty": 5 }', 'Did you mean "farklePenalty"?'],
    ['"turn": { "hotDice": "forcd" }', 'not "forcd". Did you mean "forced"?'],
    ['"turn": { "farklePenalty": { "after": 3 } }', 'turn.farklePenalty.points is missing.'],
    ['"turn": { "farklePenalty": { "after": 10, "points": 5 } }', 'after must be a whole number from 1 to 9'],
    ['"scoring": { "singles": { "7": 5 } }', 'Use "1", "2", "3", "4", "5" or "6".'],
    ['"scoring": { "moreOfAKind": "triple" }', 'must be "double", "add", "none", { "extraDie": … } or { "4": …'],
    ['"scoring": { "moreOfAKind": { "4": 1, "5": 2 } }', 'scoring.moreOfAKind.6 is missing.'],
    ['"scoring": { "moreOfAKind": { "extraDice": 1 } }', 'Did you mean "extraDie"?'],
    ['"scoring": { "custom": [{ "dice": [7], "points": 5 }] }', 'custom[0].dice[0] must be 1, 2, 3, 4, 5 or 6, not 7.'],
    ['"dice": 3, "devilsHead": { "dice": 4 }', 'devilsHead.dice cannot be 4 in a game of 3 dice.'],
    ['"end": { "mode": "rounds" }', 'end.mode is "rounds", which needs end.rounds'],
    ['"totals": { "barrel": { "at": 10000 } }', 'totals.barrel.at must be below end.target'],
    ['"totals": { "pits": [[300, 200]] }', 'totals.pits[0] must give its lowest score first'],
    ['"faces": ["a", "b", "c", "d", "e", "six"]', 'faces[5] must be one or two characters.'],
    ['"specialThrows": [{ "count": 4 }]', 'specialThrows[0].effect is missing.'],
    ['"NAME": "Again"', 'name is given twice.'],
    ['"__proto__": {}', '__proto__ is not a known key.'],
    ['"constructor": {}', '"constructor" is not a known key.'],
    ['“dice”: 5', '“ is the wrong kind of quote.'],
    ['"dice": 5 "loadedDice": true', 'a comma is missing'],
    [`"description": "${'x'.repeat(2001)}"`, 'must be text of at most 2,000 characters, not 2,001 characters.'],
    [`"dice": ${'['.repeat(100_000)}`, 'nested more than 16 deep'],
  ])('case %#', (rules, reason) => {
    const { message } = refusal(withRules(rules));
    expect(message).toMatch(/^ours\.json, line 3: /);
    expect(message).toContain(reason);
  });

  test('a newer format asks for a newer app, whatever else it holds', () => {
    expect(refusal('{ "badges": [], "format": 3 }').message).toContain('format 3 needs a newer app');
  });

  test('every fault is marked where it is', () => {
    const text = withRules('"dice": 2,\r"Ned": {}');
    const marks = refusal(text).problems.map(({ from, to, line }) => [text.slice(from, to), line]);
    expect(marks).toEqual([
      ['2', 3],
      ['"Ned"', 4],
    ]);
  });

  test('a name is measured in characters', () => {
    expect(parseProfile({ format: 1, name: '🎲'.repeat(80) }).ok).toBe(true);
    expect(parseProfile({ format: 1, name: 'x'.repeat(81) }).ok).toBe(false);
  });
});

test('any valid profile reads back from its JSON', () => {
  fc.assert(
    fc.property(arbitraryProfile({ extreme: true }), (profile) => {
      expect(read(JSON.stringify(profile))).toEqual(profile);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('mangled text gives a profile or a clear error, never a crash', () => {
  const scraps = [
    '{',
    '}',
    '[',
    ']',
    '"',
    ',',
    ':',
    '\\',
    '/*',
    '//',
    '\n',
    'null',
    '-',
    '1e999',
    '{}',
    '[]',
    '\0',
    '"x"',
  ];
  const cut = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.oneof(fc.constantFrom(...scraps), fc.string({ unit: 'binary', maxLength: 4 })),
  );
  fc.assert(
    fc.property(fc.constantFrom(...SHIPPED_IDS), fc.array(cut, { minLength: 1, maxLength: 4 }), (id, cuts) => {
      const text = cuts.reduce((sofar, [place, length, scrap]) => {
        const at = place % sofar.length;
        return sofar.slice(0, at) + scrap + sofar.slice(at + length);
      }, shippedText(id));
      const result = readProfile(text, 'ours.json');
      if (result.ok) return void expect(parseProfile(result.value)).toEqual(result);
      expect(result.error.message).toMatch(/^ours\.json, line \d+: \S.{10,400}$/s);
      for (const { from, to } of result.error.problems)
        expect(from >= 0 && from <= to && to <= text.length + 1).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
