import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { examineSheet } from '../../../../src/main/formats/sheet/read';
import { sourceOf } from '../../../../src/main/formats/table/readTables';
import { scoresIn, tabletop, warningsIn } from './support';

test('every cell is accounted for', () => {
  const text = 'Friday\nRound,Eva,Sum,Tom,Sum,\n1,500,500,F,0,ouch\n2,300,800,350,350,\nPlace,1,,2,,';
  const roles = examineSheet(text, tabletop).table?.rows.map(({ cells }) => cells.map(({ role }) => role[0]).join(''));
  // Label, name, turn or total, aside and empty.
  expect(roles).toEqual(['leeeee', 'lnlnle', 'ltttta', 'ltttte', 'aaeaee']);
  expect(warningsIn(text).split('\n')).toEqual([
    'C3:C4 ("500", "800") was set aside: it is the running total of Eva, and adds up.',
    'E3:E4 ("0", "350") was set aside: it is the running total of Tom, and adds up.',
    'F3 ("ouch") was set aside: it has no turns.',
    'A5:D5 ("Place", "1", "2") was set aside: it is not a round.',
  ]);
});

describe('where two readings fit, it asks, and takes the answer', () => {
  test('which way the players run', () => {
    const text = ',Eva,Tom\nKim,500,300\nLou,100,200';
    expect(scoresIn(text)).toMatch(/^which-layout: .*Eva and Tom, across the top, or Kim and Lou, down the side/);
    expect(scoresIn(text, { layout: 'across' })).toBe('Eva 600, Tom 500');
    expect(scoresIn(text, { layout: 'down' })).toBe('Kim 800, Lou 300');
  });

  test('a player or a total', () => {
    const text = 'Eva,Tom\n500,500\n300,800';
    expect(scoresIn(text)).toMatch(/^which-line: .*"Tom" could be a player, or the running total of "Eva"/);
    expect(scoresIn(text, { marks: [{ line: 'B', as: 'turns' }] })).toBe('Eva 800, Tom 1300');
    expect(scoresIn(text, { marks: [{ line: 'B', as: 'total' }] })).toBe('Eva 800');
  });

  test('a round or the totals', () => {
    const text = 'Eva,Tom\n500,300\n500,300';
    expect(scoresIn(text)).toMatch(/^which-line/);
    expect(scoresIn(text, { marks: [{ line: '3', as: 'turns' }] })).toBe('Eva 1000, Tom 600');
    expect(scoresIn(text, { marks: [{ line: '3', as: 'total' }] })).toBe('Eva 500, Tom 300');
    expect(warningsIn(text, { marks: [{ line: '3', as: 'ignored' }] })).toMatch(/A3:B3 .* you chose to ignore it/);
  });
});

test('a slip in a running total is refused where it stands', () => {
  expect(scoresIn('#,Eva,Eva összesen\n1,500,500\n2,300,800\n3,200,1100\n4,100,1200')).toMatch(
    /Row 4, Eva: the total "1100" does not add up to 1,000/,
  );
});

test.each([
  ['Farkle, 5 March 2024', '2024-03-05'],
  ['Christmas 25/12/19', '2019-12-25'],
  ['Spieleabend 5.3.2024', '2024-03-05'],
  ['March 5, 2024', '2024-03-05'],
  ['05/03/2024', null],
])('the date in "%s" is %s', (title, day) => {
  expect(examineSheet(`${title}\nEva,Tom\n500,300`, tabletop).day).toBe(day);
});

test.each([
  ['windows-1250', ['Jiří', 'Čeněk', 'Růžena']],
  ['windows-1250', ['Łukasz', 'Małgosia']],
  ['windows-1251', ['Ольга', 'Иван']],
  ['windows-1252', ['Zoë', 'Søren', 'José']],
] as const)('%s is told by its letters: %j', (encoding, names) => {
  const letters = new TextDecoder(encoding).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    { stream: true },
  );
  const bytes = Uint8Array.from(`${names.join(';')}\n50`, (letter) => letters.indexOf(letter));
  expect(scoresIn(bytes).replace(/ \d+/g, '')).toBe(names.join(', '));
  if (encoding !== 'windows-1252') expect(warningsIn(bytes)).toMatch(/encoding/);
  expect(warningsIn(bytes, { encoding })).not.toMatch(/encoding/);
});

describe('workbooks', () => {
  // LibreOffice 7.4 saved both. They have formulas, merged names, a comment, a date and a tab that is only a key.
  test.each(['xlsx', 'ods'])('each game of an .%s is offered', async (ending) => {
    const source = await sourceOf(readFileSync(`tests/unit/formats/sheet/evenings.${ending}`));
    const { games, day } = examineSheet(source, tabletop, { game: 1 });
    expect(games).toEqual(['Jiří and Ben, from C6 of "Friday"', 'Ann and Cat, from B2 of "Saturday"']);
    expect(day).toBe('2024-03-05');
    expect([1, 2].map((game) => scoresIn(source, { game }))).toEqual(['Jiří 2100, Ben 800', 'Ann 900, Cat 1500']);
    expect(warningsIn(source, { game: 2 })).toContain('The tab "Key" was set aside');
  });

  test.each([
    [
      'too large unpacked',
      zipSync({ 'content.xml': new Uint8Array(17 * 2 ** 20) }, { level: 1 }),
      /limit is 16 MiB unpacked/,
    ],
    ['another kind of archive', zipSync({ 'word/document.xml': strToU8('<a/>') }), /not an .xlsx or .ods/],
    ['cut short', readFileSync('tests/unit/formats/sheet/evenings.xlsx').subarray(0, 4000), /damaged/],
    ['an old .xls', Uint8Array.from([0xd0, 0xcf, 0x11, 0xe0]), /Save it as .xlsx/],
  ])('one that is %s is refused', (_, bytes, message) => expect(sourceOf(bytes)).rejects.toThrow(message));
});
