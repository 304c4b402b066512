import fc from 'fast-check';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { catalogue, catalogueDice } from '../../../src/main/game/dice/catalogue';
import { readDice, writeDice } from '../../../src/main/formats/diceSet';
import { boxDieSchema, DiceBoxFile } from '../../../src/main/store/diceBox';
import { loadDiceSet } from '../../../src/main/store/loadDiceSet';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { setSummary } from '../../../src/shared/model/dice';
import { diceOwned } from '../../../src/shared/model/diceBox';
import { orRefuse } from '../../../src/shared/model/result';
import { arbitraryDie, SIX_KINDS } from '../support/dice';

let folder: string;
let path: string;
let box: DiceBoxFile;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'dice-box-'));
  path = join(folder, 'dice-box.json');
  box = new DiceBoxFile(folder);
});
afterEach(() => rmSync(folder, { recursive: true }));

test('the catalogue has valid dice with ids of their own, and its credit', () => {
  expect(catalogue.games.map(({ dice }) => dice.length)).toEqual([43, 21]);
  expect(new Set(catalogueDice.map((die) => boxDieSchema.parse(die).id)).size).toBe(64);
  for (const { credit } of catalogue.games) expect(credit).toContain('github.com/');
  expect(catalogue.caveats.join()).toContain('not affiliated');
});

test('a box of format 1 reads, and is written back the same', () => {
  copyFileSync('tests/samples/dice-box-1.json', path);
  expect(setSummary(diceOwned(box.read(), catalogueDice))).toBe("Gran's die, Weighted die × 2");
  box.own('kcd2/Weighted die', 2);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(
    JSON.parse(readFileSync('tests/samples/dice-box-1.json', 'utf8')),
  );
});

test('the sample set reads', () => {
  const dice = orRefuse(loadDiceSet('tests/samples/dice-set.json', shippedProfile('devils-tavern')));
  expect(setSummary(dice)).toBe("Weighted die, Gran's die, Pie die, Ordinary die × 2, Die with a Devil's Head");
});

test('exported dice read back as they were', () => {
  const named = fc.tuple(arbitraryDie, fc.string({ unit: 'grapheme', maxLength: 8 }));
  const dice = fc.array(named.map(([die, name]) => ({ ...die, name: name.trim() })));
  const holds = fc.property(dice, (list) => void expect(orRefuse(readDice(writeDice(list), 'set.json'))).toEqual(list));
  fc.assert(holds, { seed: 6 });
});

test('changing a die changes it in its sets, and deleting it leaves them whole', () => {
  const mine = { name: 'Mine', weights: [2, 1, 1, 1, 1, 1] };
  const { id } = box.saveDie(mine);
  box.saveSet({ name: 'Set', dice: SIX_KINDS.with(2, mine) });
  const changed = { ...mine, weights: [3, 1, 1, 1, 1, 1] };
  box.saveDie({ id, ...changed });
  expect(box.read().owned).toEqual({ [id]: 1 });
  box.removeDie(id);
  expect(box.read()).toMatchObject({ owned: {}, dice: [], sets: [{ dice: SIX_KINDS.with(2, changed) }] });
});

test('two sets never share a name', () => {
  const first = box.saveSet({ name: 'Best', dice: SIX_KINDS });
  expect(box.saveSet({ name: 'best', dice: SIX_KINDS }).name).toBe('best 2');
  expect(box.saveSet(first).name).toBe('Best');
});

test.each([
  ['{ "format": 1, "sets": [', 'line 1'],
  ['{ "format": 2, "trays": [] }', 'needs a newer app'],
])('an unreadable box (%s) is never written over', (text, cause) => {
  writeFileSync(path, text);
  expect(() => box.own('kcd2/Odd die', 1)).toThrow(cause);
  expect(readFileSync(box.startAfresh(), 'utf8')).toBe(text);
  box.own('kcd2/Odd die', 1);
  expect(() => box.startAfresh()).toThrow('left as it is');
});
