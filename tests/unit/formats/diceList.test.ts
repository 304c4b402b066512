import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDiceList } from '../../../src/main/formats/diceList/readDiceList';

/** Each die with its chances in per cent, and a star on a Head. Or why the list is refused. */
function read(text: string) {
  const list = readDiceList(Buffer.from(text.replaceAll(' // ', '\n')), 'dice');
  if (!list.ok) return list.error.message;
  return list.value.dice.map(({ name, weights, head }) => {
    const sum = weights.reduce((total, weight) => total + weight);
    return `${name} ${weights.map((weight, at) => Math.round((100 * weight) / sum) + (head === at + 1 ? '*' : '')).join('/')}`;
  });
}

describe('dice of the catalogue, by name', () => {
  test.each([
    '{"LUCKY DIE": 2, "aranka’s die": 1, "Pie die": 0, "Not in any game": 0}',
    '{"lucky_die": "2", "Arankas": true}',
    '{"version": 2, "inventory": {"luckyDie": 2, "dieAranka": 1}}',
    '{"kcd2/Lucky die": {"count": 2}, "kcd2/Aranka\'s die": {"count": 1}}',
    '["Lucky die", "lucky die", "Aranka\'s die"]',
    '["2x Lucky die", "Aranka\'s die"]',
    '[{"name": "Lucky die", "quantity": 2}, {"name": "Aranka\'s die"}]',
    '{"name": "Mine", "dice": [{"id": "lucky", "count": 2}, {"id": "aranka", "count": 1}]}',
    "Die,Owned,Found // Lucky Die,2,Troskowitz // Pie die,, // Aranka's die,1,a gift // Total,3,",
    "Anzahl;Würfel // 2;Lucky die // 1;Aranka's die",
    "Lucky die,2 // Aranka's die,1",
    "2\tLucky die // 1\tAranka's die",
    "My dice: // - Lucky die x2 // - Aranka's die",
    "Lucky die: 2 // Aranka's die (1)",
    "2 lucky dice, Aranka's die",
  ])('%s', (text) => {
    expect(read(text)).toEqual([
      'Lucky die 27/5/9/14/18/27',
      'Lucky die 27/5/9/14/18/27',
      "Aranka's die 29/5/29/5/29/5",
    ]);
  });

  test('a list of the first game gets the dice of that game', () => {
    expect(read("Alfonse's, Lucky")[1]).toMatch(/^Lucky \d/);
  });
});

describe('dice by their chances', () => {
  test.each([
    '{"a": {"name": "Big", "weights": [5,1,1,1,1,1], "count": 2}, "b": {"name": "Imp", "weights": [1,1,1,1,1,1], "wildcardFace": 1, "price": 9}}',
    '{"Big": {"probabilities": [0.5,0.1,0.1,0.1,0.1,0.1], "qty": 2}, "Imp": {"probabilities": ["1/6","1/6","1/6","1/6","1/6","1/6"], "isDevil": true}}',
    '[{"name": "Big", "count": 2, "faces": {"1":50,"2":10,"3":10,"4":10,"5":10,"6":10}}, {"name": "Imp", "faces": {"D":1,"2":1,"3":1,"4":1,"5":1,"6":1}}]',
    '{"about": "Ours", "mine": [{"name":"Big","p1":5,"p2":1,"p3":1,"p4":1,"p5":1,"p6":1,"owned":2}], "his": [{"name":"Imp","weights":[1,1,1,1,1,1],"head":1}]}',
    'Name,Qty,1,2,3,4,5,6,Head // Big,2,5,1,1,1,1,1, // Imp,1,1,1,1,1,1,1,1',
    'Name,1,2,3,4,5,6,Devil,Count // Big,1/2,1/10,1/10,1/10,1/10,1/10,0,2 // Imp,0,1/6,1/6,1/6,1/6,1/6,1/6,1',
    'Name;Anzahl;0;1;2;3;4;5;6 // Big;2;0;0,5;0,1;0,1;0,1;0,1;0,1 // Imp;1;0,167;;0,167;0,167;0,167;0,167;0,167',
    'My dice //  // Die\tProb of 1\tProb of 2\tProb of 3\tProb of 4\tProb of 5\tProb of 6\tWild?\tHave // Big\t50 %\t10 %\t10 %\t10 %\t10 %\t10 %\tno\t2 // Imp\t16,7 %\t16,7 %\t16,7 %\t16,7 %\t16,7 %\t16,7 %\tyes\t1',
    '| Die | Ones | Twos | Threes | Fours | Fives | Sixes | Total | Joker | // |---|---|---|---|---|---|---|---|---| // | Big | 5 | 1 | 1 | 1 | 1 | 1 | 10 | | // | Big | 5 | 1 | 1 | 1 | 1 | 1 | 10 | | // | Imp | 1 | 1 | 1 | 1 | 1 | 1 | 6 | x |',
    'Face,Big,Imp // 1,"5,000",1 // 2,"1,000",1 // 3,1000,1 // 4,1000,1 // 5,1000,1 // 6,1000,1 // Head,,1 // Quantity,2,1',
  ])('%s', (text) => {
    expect(read(text)).toEqual(['Big 50/10/10/10/10/10', 'Big 50/10/10/10/10/10', 'Imp 17*/17/17/17/17/17']);
  });

  test.each([
    '{"Big": [5,1,1,1,1,1]}',
    'Big,5,1,1,1,1,1',
    'Name,1.0,2.0,3.0,4.0,5.0,6.0 // Big,5E0,1,1,1,1,1',
    'Big,5,1,1,1,1,1,10',
    'Big,1,50,10,10,10,10,10',
    'Noppa,Yksi,Kaksi,Kolme,Neljä,Viisi,Kuusi // Big,5,1,1,1,1,1',
    'Die,Side 1,Side 2,Side 3,Side 3,Side 5,Side 6 // Big,5,1,1,1,1,1 // More // Die,Item,Seller,Price // Big,7,Ann,9',
  ])('%s', (text) => expect(read(text)).toEqual(['Big 50/10/10/10/10/10']));

  test('what was left out or supplied is told', () => {
    const list = readDiceList(Buffer.from("Die,1,2,3,4,5,6,Price\nDevil's head die,9%,9%,9%,9%,9%,9%,5"), 'dice');
    expect(list.ok && list.value.warnings.join('\n')).toMatch(
      /"Price" was not used.\n.*not add up to 100%.*\n.*given the Devil's Head/,
    );
  });
});

test.each([
  ['{\n"Lukcy die": 2}', 'dice, line 2 ("Lukcy die"): the catalogue has no such die. Did you mean "Lucky die"?'],
  ['{"Lucky die": 1.5}', '"1.5" is not a number of dice'],
  ['{"Lucky die": 99999}', '4,000 dice at most'],
  ['{"a": {"weights": [1,1,1,1,1]}}', 'a die has 6 weights, not 5'],
  ['{"a": {"weights": [1,1,1,1,1,1], "hed": 1, "heads": 1}}', '"heads" is not understood'],
  ['[{"weights": [1,1,1,1,1,1], "head": 7}]', 'the head of die 1 must be'],
  ['{"Lucky die": 2', 'a closing } is missing'],
  ['Die,1,2,3,4,5,6 // Big,06-Jan,1,1,1,1,1', 'line 2 ("Big"): for face 1, "06-Jan" is not a weight'],
  ['Die,1,2,3,4,5,6 // Big,5,1,-1,1,1,1', 'for face 3, "-1" is not a weight'],
  ['Die,0,1,2,3,4,5,6 // Big,1,1,1,1,1,1,1', 'takes the place of a face'],
  ['Big,2,5,1,1,1,1,1', 'there are 7 figures for a die'],
  ['', 'lists no dice'],
])('%j is refused with the cause', (text, cause) => expect(read(text)).toContain(cause));

test('no text makes it throw', () => {
  const pieces = fc.constantFrom(...',;\t\n"{}[]:', 'Name', 'Lucky die', '1', '0', '1/0', '50%', 'Qty', '1,2,3,4,5,6');
  const texts = fc.oneof(fc.json(), fc.string({ unit: pieces, size: 'medium' }));
  fc.assert(
    fc.property(texts, (text) => void expect(read(text)).toBeDefined()),
    { seed: 16, numRuns: 500 },
  );
});
