import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../../src/main/formats/json/decodeText';
import { readSheet } from '../../../../src/main/formats/sheet/read';
import { writeSheet } from '../../../../src/main/formats/sheet/write';
import { shippedProfile } from '../../../../src/main/store/shippedProfiles';
import type { SheetChoices } from '../../../../src/shared/model/sheet';
import { profileWith } from '../../support/profiles';

const tabletop = shippedProfile('tabletop');
const strict = profileWith({ turn: { openingScore: 500, farklePenalty: { after: 2, points: 300, floor: -1000 } } });

/** "Ann 500, Ben 300; next Ann", and any warnings. Or why the sheet is refused. */
function read(text: string, profile = tabletop, options: SheetChoices = {}) {
  const sheet = readSheet(text, profile, options);
  if (!sheet.ok) return sheet.error.message;
  const { seats, stage, turn, contenders } = sheet.value.played.state;
  const name = (seat: number) => seats[seat]!.setup.name;
  const scores = seats.map(({ score }, seat) => `${name(seat)} ${score}`).join(', ');
  const ending = stage === 'over' ? `won by ${contenders.map(name).join()}` : `next ${name(turn.seat)}`;
  return [scores, ending, ...sheet.value.warnings].join('; ');
}

describe('one sheet, as people save it', () => {
  const right = 'Zoë 2050, Ben 1300; next Zoë';
  test.each([
    ['commas', 'Zoë,Ben\n1500,300\n0,1000\n550,F\n'],
    ['semicolons', 'Zoë;Ben\n1,500;300\nx;1.000\n550;-'],
    ['tabs', 'Zoë\tBen\r\n1 500\t300\r\nFARKLE\t1\u202f000\r\n550\t–\r\n'],
    ['old line ends', 'Zoë,Ben\r"1,500",300\rfarkle,1000.0\r550,0\r'],
    ['stray spaces', ' Zoë , Ben \n "1,500" , 300\n f ,\u00a01000\n550 , X'],
    ['a space after the quotes', 'Zoë,Ben\n"1,500" ,300\nf,1000\n550,X'],
    ['decimal commas', 'sep=;\nZoë;Ben\n1.500,00;300,00\n0,00;1000,0\n550;0'],
    ['a title', 'Farkle\n\nFriday; at home, late\nDate:,2024-05-01\nZoë,Ben\n1500,300\n\n,\n0,1000\n550,F'],
    ['a year for a title', 'Farkle night\n2024\nZoë,Ben\n1500,300\n0,1000\n550,F'],
    ['round numbers', 'ROUND,Zoë,Ben\n1,1500,300\n2,0,1000\n3,550,F\n4,,\n5,,'],
    ['exponents', 'Round,Zoë,Ben\n1E+00,1.5E+03,3E+02\n2E+00,0E+00,1E+03\n3E+00,5.5E+02,F'],
    ['copied from a chat', '```csv\nZoë,Ben\n1500,300\n0,1000\n550,F\n```'],
    ['rounds with no heading', ',,Zoë,Ben,\n,Round 1,1500,300,\n,Round 2,0,1000,\n,Round 3,550,F,'],
    ['rounds in another language', 'Kierros,Zoë,Ben\n1,1500,300\n2,0,1000\n3,550,F'],
    ['labelled totals', '#,Zoë,Ben\n1,1500,300\n2,0,1000\n3,550,F\nTOTAL:,2050,1300'],
    ['totals beside no number', '#,Zoë,Ben\n1,1500,300\n2,0,1000\n3,550,F\n,2050,1300'],
    ['totals in another language', 'Round,Zoë,Ben\n1,1500,300\n2,0,1000\n3,550,F\nИтого,2050,1300'],
    ['all in another language', 'Kierros,Zoë,Ben\n1,1500,300\n2,0,1000\n3,550,F\nYhteensä,2050,1300'],
    ['bare totals', 'Zoë,Ben\n1500,300\n0,1000\n550,F\n2050,1300'],
    ['a label that pushes the totals along', 'Zoë,Ben\n1500,300\n0,1000\n550,F\nTotal,2050,1300'],
    ['a label above the totals', 'Zoë,Ben\n1500,300\n0,1000\n550,F\nTotal,\n2050,1300'],
  ])('%s', (_, text) => expect(read(text)).toBe(right));

  test('in each encoding', () => {
    const text = 'Zoë;Ben\n1\u00a0500;300\n0;1000\n550;F';
    const little = Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const bytes of [Buffer.from(text), Buffer.from(text, 'latin1'), little, Buffer.from(little).swap16()]) {
      expect(read(decodeText(bytes))).toBe(right);
    }
  });

  test('as running totals', () => {
    const sheet = 'Zoë,Ben\n1500,300\n1500,1300\n2050,F';
    expect(read(sheet, tabletop, { totals: true })).toBe(right);
    expect(read(`${sheet}\n2050,1300`, tabletop, { totals: true })).toBe(right);
  });
});

describe('what a sheet means', () => {
  test.each([
    ['Ann,Ben\n500,', 'Ann 500, Ben 0; next Ben'],
    ['Ann,Ben\n,300\n200,', 'Ann 200, Ben 300; next Ben'],
    ['Ann,Ben\n500,F\n500,F', 'Ann 1000, Ben 0; next Ann'],
    ['Ann,Ben\n500,0\n500,', 'Ann 1000, Ben 0; next Ben'],
    ['Ann,Ben', 'Ann 0, Ben 0; next Ann'],
    ['Ann\n1,500\n300', 'Ann 1800; next Ann'],
    ['X,No\n500,50\nF,300', 'X 500, No 350; next X'],
    ['"Lee, Ann";"Lee, Ben"\n1,500;300', 'Lee, Ann 1500, Lee, Ben 300; next Lee, Ann'],
    ['Ann,Ben\n75,300', 'Ann 75, Ben 300; next Ann; Row 2, Ann: No turn can score 75 under these rules.'],
    [
      'Ann,Ben,Notes\n50,300,lucky',
      'Ann 50, Ben 300; next Ann; C1:C2 ("Notes", "lucky") was set aside: it has no turns.',
    ],
    [`A,B,C\n${'2500,0,2500\n'.repeat(4)}100,,50`, 'A 10100, B 0, C 10050; won by A'],
  ])('%j', (text, expected) => expect(read(text)).toBe(expected));

  test('the rules supply penalties', () => {
    const right = 'Ann 300; next Ann';
    expect(read('Ann\n600\nF\nF', strict)).toBe(right);
    expect(read('Ann\n600\nF\n-300', strict)).toBe(right);
    expect(read('Ann\n600\n600\n300', strict, { totals: true })).toBe(right);
    expect(read(',Ann\n1,600\n2,F\n3,F\nSum,600', strict)).toMatch(/^Ann 300;.*the score is 300/);
    expect(read('Ann\n600\n600\n600', strict, { totals: true })).toMatch(/Row 4, Ann: .* a Farkle would leave 300/);
  });

  test('a turn under a minimum counts as lost', () => {
    expect(read('Ann,Ben\n500,450', strict)).toBe(
      'Ann 500, Ben 0; next Ann; Row 2, Ben: 450 is under the 500 needed to get on the board. It counts as a lost turn.',
    );
  });

  test('a penalty may be written in, and a blank that could hide one is pointed out', () => {
    expect(read('Ann\n600\nF\nF -300', strict)).toBe('Ann 300; next Ann');
    expect(read('Ann\n600\nF -300', strict)).toMatch(/Row 3, Ann: −300 is no penalty/);
    expect(read('Ann,Ben\n500,600\n50,\n50,\n50,50', strict)).toMatch(/Ben 650;.*Row 3, Ben: .* the score is 350/);
  });

  test('running totals read as turns are pointed out', () => {
    expect(read('A,B\n100,200\n300,400\n500,600\n700,1000')).toMatch(/Are these running totals/);
  });
});

describe('what is refused', () => {
  const won = `Ann,Ben\n${'2500,50\n'.repeat(4)}`;
  test.each([
    ['', /empty/],
    ['500,300\n200,100', /Row 1: .*names/],
    ['Ann,ann\n500,300', /Row 1, ann: two players/],
    [`${[...'ABCDEGHIJKLMN'].join()}\n50`, /12 players at most/],
    ['Title\n\nAnn,Ben\n45o,300', /Row 4, Ann: "45o" is neither/],
    ['Ann,Ben\nboom,kaput\n500,300', /Row 2: this row and row 1 could both be the names/],
    ['Ann;Ben\n1.5;300', /Row 2, Ann: "1.5" is not a whole number/],
    ['Ann,Ben\n1,500,300', /Row 2: .*split at its comma/],
    ['Ann,Ben\n300,200\n1,500', /Row 3: "1,500" could be one number or two turns/],
    ['Ann,Ben\n500,300\n"200,100', /Row 3: a quotation mark/],
    ['Ann,Ben\n-500,300', /Row 2, Ann: −500 is no penalty/],
    ['Round,Ann\n1,50\n3,500\n2,300', /Row 4: round 2 comes after round 3/],
    [`${won}300,`, /Row 6, Ann: "300" comes after the end/],
    [`${won}10000,250`, /Row 6, Ben: the total "250" does not add up to 200/],
    ['#,Ann,Ben\n1,500,300\nTotal,500,350', /Row 3, Ben: the total "350" does not add up to 300/],
    ['Ann,Ben\n100,200\n100,200\n100,200\n300,650', /Row 5, Ben: the total "650" does not add up to 600/],
    ['Ann,Ben\n500,300\n500,300', /Row 3: this could be a round or the totals/],
    [`A,B,C\n${'2500,0,2500\n'.repeat(4)}100,50,50`, /Row 6, B: .*only A and C are in the play-off/],
    ['PK\u0003\u0004', /not a text file/],
  ])('%j', (text, message) => {
    expect(readSheet(text, tabletop).ok).toBe(false);
    expect(read(text)).toMatch(message);
  });

  test('a running total that falls', () => {
    expect(read('Ann\n500\n450', tabletop, { totals: true })).toMatch(/Row 3, Ann: the total 450 does not add up/);
  });

  test('no text makes it throw', () => {
    const pieces = [
      ...',;\t\n\n\r" -',
      ...'Ann Ben 500 1 2 F 1,500 Total Round left start'.split(' '),
      'left before Ann',
    ];
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...pieces), size: 'medium' }),
    );
    fc.assert(
      fc.property(texts, fc.boolean(), (text, totals) => read(text, tabletop, { totals }).length > 0),
      { seed: 7, numRuns: 1000 },
    );
  });
});

test('the sample reads, and is written again byte for byte', () => {
  const text = readFileSync('tests/samples/score-sheet.csv', 'utf8');
  expect(read(text)).toBe('Ann 8950, Ben 10000, Zoë 800; won by Ben');
  const sheet = readSheet(text, tabletop);
  expect(sheet.ok && writeSheet(sheet.value.played)).toBe(text);
});

test('a name that begins like a formula stays text in a spreadsheet', () => {
  const sheet = readSheet('=A1,@Ben\n500,300', tabletop);
  expect(sheet.ok && writeSheet(sheet.value.played)).toContain("Round,'=A1,'@Ben\r\n");
});
