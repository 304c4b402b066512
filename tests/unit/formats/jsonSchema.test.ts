import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { JSON_SCHEMA_FILE, jsonSchemaText } from '../../../src/main/formats/profileJsonSchema';
import { SHIPPED_IDS } from '../../../src/main/store/shippedProfiles';
import { fieldName, shapeAt, wordsOf } from '../../../src/shared/model/reading';
import { RULE_CHOICES } from '../../../src/shared/text/ruleWords';
import { everyKeyOf } from '../support/profileKeys';

const shape = JSON.parse(jsonSchemaText());
const keys = everyKeyOf(shape);

test('the JSON Schema in rules/ is the one that the schema gives (renew it with --update)', async () => {
  await expect(jsonSchemaText()).toMatchFileSnapshot(`../../../rules/${JSON_SCHEMA_FILE}`);
});

test('it asks for a format and a name, and allows no unknown key', () => {
  expect(shape).toMatchObject({ required: ['format', 'name'], additionalProperties: false });
  expect(shapeAt(shape, ['end', 'target'])).toMatchObject({ minimum: 1, maximum: 1_000_000, default: 10_000 });
});

test('every profile in rules/ is shipped', () => {
  const files = readdirSync('rules').filter(
    (file) => file.endsWith('.json') && /"format": [12],\s+"name"/.test(readFileSync(`rules/${file}`, 'utf8')),
  );
  expect(files.sort()).toEqual(SHIPPED_IDS.map((id) => `${id}.json`).sort());
});

test('every key has a title, help text and a line in the reference', () => {
  const reference = readFileSync('docs/profile-format.md', 'utf8');
  expect(keys.length).toBeGreaterThan(50);
  for (const path of keys) {
    const { title, description } = shapeAt(shape, path);
    expect(title, fieldName(path)).toMatch(/\w/);
    expect(description, fieldName(path)).toMatch(/\w.{15,}\.$/);
    if (!/^\d$/.test(String(path.at(-1))))
      expect(reference).toMatch(new RegExp(`[\`"]${String(path.at(-1)).replace('$', '\\$')}[\`"]`));
  }
});

test("every word of a choice has the players' words", () => {
  for (const path of keys) {
    const words = wordsOf(shapeAt(shape, path)).filter((word) => typeof word === 'string');
    const choices = RULE_CHOICES[fieldName(path)]?.map(({ value }) => value) ?? [];
    expect(choices, fieldName(path)).toEqual(expect.arrayContaining(words));
  }
});
