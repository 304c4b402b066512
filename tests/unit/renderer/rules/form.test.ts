import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shapeOf } from '../../../../src/main/formats/json/shape';
import { parseProfile, readProfile } from '../../../../src/main/formats/profile';
import { describeRules } from '../../../../src/main/game/rules/describe';
import { profileSchema } from '../../../../src/main/game/rules/schema';
import { groupOf, SHIPPED_IDS, shippedProfile } from '../../../../src/main/store/shippedProfiles';
import { questionsFor, textFrom, type Given } from '../../../../src/renderer/screens/rules/finder/questions';
import { USUAL_WHEN_ON } from '../../../../src/renderer/screens/rules/form/examples';
import {
  COMMON_SECTIONS,
  findRules,
  isInUse,
  RARER_SECTIONS,
} from '../../../../src/renderer/screens/rules/form/sections';
import { isFound } from '../../../../src/renderer/screens/rules/library/findProfiles';
import { fieldName, shapeAt, valueAt, withValue } from '../../../../src/shared/model/reading';
import { orRefuse } from '../../../../src/shared/model/result';
import { withField } from '../../../../src/shared/text/jsonEdit';
import { inLowestFormat } from '../../../../src/shared/text/profileText';
import { RULE_EXAMPLES, RULE_NAMES } from '../../../../src/shared/text/ruleGuide';
import { compareRules, rulePaths } from '../../../../src/shared/text/ruleWords';
import { freshHost } from '../../host/support';
import { profileWith } from '../../support/profiles';

const shape = shapeOf(profileSchema);
const rarer = RARER_SECTIONS.flatMap(({ fields }) => fields);
const plain = profileWith();
const everyRule = profileSchema.parse(JSON.parse(readFileSync('tests/samples/profile-every-rule.json', 'utf8')));

test('the form has a place for every rule', () => {
  const placed = [...COMMON_SECTIONS.flatMap(({ fields }) => fields), ...rarer];
  const underTheHead = ['devilsHead.dice', 'devilsHead.joins', 'devilsHead.minRealDice'];
  const missing = rulePaths(shape)
    .map(fieldName)
    .filter((field) => !placed.some((outer) => `${field}.`.startsWith(`${outer}.`)));
  expect(missing).toEqual(underTheHead);
});

test.each(rarer)('%s has an example, and shows in Compare and on the rule sheet', (field) => {
  const path = field.split('.');
  expect(RULE_EXAMPLES[field]).toMatch(/\.$/);
  expect([isInUse(shape, plain, field), isInUse(shape, everyRule, field)]).toEqual([false, true]);
  const base = profileWith({ turn: { openingScore: 500, minimumBank: 300 }, devilsHead: { enabled: true } });
  const ruled = withValue(base, path, valueAt(everyRule, path));
  const differing = compareRules(shape, base, ruled).filter(({ differs }) => differs);
  expect(differing.map((rule) => fieldName(rule.path))).toEqual([field]);
  const { rules, combinations } = describeRules(ruled);
  expect(describeRules(base)).not.toMatchObject({ rules, combinations });
  expect(JSON.stringify([rules, combinations, differing])).not.toMatch(/undefined|object|NaN|false\b/);
});

test('the sheet shows which sets have a score of their own', () => {
  const rows = describeRules(profileWith({ scoring: { ofAKind: { 5: { 1: 7000, 3: 0 } } } })).combinations;
  expect(rows.filter(({ faces }) => faces.length === 5).map(({ name, worth }) => `${name}: ${worth}`)).toEqual([
    'Five 1s: 7,000',
    'Five of a kind, but not 3s: 4 × the triple',
  ]);
});

test.each(Object.keys(USUAL_WHEN_ON))('%s starts out playable, whatever the scale of the scores', (field) => {
  for (const base of [plain, shippedProfile('tavern'), shippedProfile('flash')]) {
    const path = field.split('.');
    const entry = shapeAt(shape, path).type === 'array' ? [...path, 0] : path;
    expect(parseProfile(withValue(base, entry, USUAL_WHEN_ON[field]!(base)))).toMatchObject({ ok: true });
  }
});

test('every shipped profile is in a group', () => {
  expect(SHIPPED_IDS.filter((id) => groupOf(id))).toHaveLength(22);
});

test.each([
  ['amish', ['high-stakes']],
  ['Dump truck', ['tysyacha']],
  ['german five', ['zehntausend']],
])('the library finds "%s"', async (search, ids) => {
  const entries = orRefuse(await freshHost().connect().profiles.list());
  expect(entries.filter((entry) => isFound(entry, search, shape)).map(({ id }) => id)).toEqual(ids);
});

describe('what people call a rule', () => {
  test.each([
    ['high stakes', ['turn.piggyback']],
    [' Welfare ', ['end.exact']],
    ['barrel', ['totals.barrel']],
    ['toxic two', ['specialThrows']],
    ['ordinary dice', ['devilsHead.enabled']],
    ['xylophone', []],
  ])('the search for "%s"', (search, fields) => {
    expect(findRules(shape, search)).toEqual(fields);
  });

  const refusal = (keys: object): string => {
    const read = readProfile(JSON.stringify({ format: 2, name: 'Ours', ...keys }), 'ours.json');
    return read.ok ? 'accepted' : read.error.message;
  };

  test.each([
    [{ highStakes: true }, 'turn.piggyback'],
    [{ turn: { high_stakes: true } }, 'turn.piggyback'],
    [{ end: { welfare: true } }, 'end.exact'],
    [{ wellfare: true }, 'end.exact'],
    [{ barrel: {} }, 'totals.barrel'],
    [{ turn: { pigyback: {} } }, '"piggyback"'],
    [{ totals: { barell: {} } }, '"barrel"'],
    [{ specialThrow: [] }, 'specialThrows'],
  ])('the key in %j is taken for %s', (keys, meant) => {
    expect(refusal(keys)).toMatch(new RegExp(`Did you mean "?${meant}"?\\?`));
  });

  test.each(['rulesets', 'author', 'legend', 'players', 'x'])(
    '"%s" is taken for nothing, and the keys are listed',
    (key) => {
      expect(refusal({ [key]: 1 })).toMatch(/is not a known key\. Use "format", "name", .* or "badges"\.$/);
    },
  );

  test('every name leads to its rule, in the search and as a key', () => {
    for (const [field, names] of Object.entries(RULE_NAMES)) {
      for (const name of names) {
        expect(findRules(shape, name).join(), name).toContain(field);
        expect(refusal({ [name]: 1 }), name).toMatch(new RegExp(`Did you mean "?${field}`));
      }
    }
  });
});

describe('the format that is written', () => {
  const text = '{\n  "format": 1, // ours\n  "name": "Ours",\n  "turn": { "keep": "all" }\n}\n';
  const settled = (edited: string) => inLowestFormat(edited, profileSchema.parse(orRefuse(readProfile(edited, ''))));

  test.each(rarer)('%s makes it 2, and leaves no trace for an older app once it is off', (field) => {
    const path = field.split('.');
    const on = settled(withField(text, path, valueAt(everyRule, path)));
    expect(on).toContain('"format": 2, // ours');
    const off = settled(withField(on, path, valueAt(plain, path)));
    expect(off).toContain('"format": 1, // ours');
    expect(off).toContain('"turn": { "keep": "all" }');
    expect(off).not.toMatch(new RegExp(`"(${path.at(-1)}|totals)"`));
  });
});

test('the form stays for rules that contradict each other, and the message names both', async () => {
  const text = JSON.stringify({ format: 2, name: 'Ours', end: { mode: 'rounds', rounds: 5, exact: 'lose-turn' } });
  const { profile, problems } = orRefuse(await freshHost().connect().editor.read({ text }));
  expect(profile?.end.exact).toBe('lose-turn');
  expect(problems[0]?.message).toMatch(/end\.exact .*end\.mode/);
});

test('a rule is set against the same game without it, where that can be played', async () => {
  const profile = profileWith({ scoring: { lastPair: 500 }, end: { mode: 'rounds', rounds: 5 } });
  const { editor } = freshHost().connect();
  const { all, without } = orRefuse(await editor.without({ profile, fields: ['scoring.lastPair', 'end.rounds'] }));
  expect(Object.keys(without)).toEqual(['scoring.lastPair']);
  expect(without['scoring.lastPair']!.meanTurn).toBeLessThan(all.meanTurn! - 1);
});

describe('Find our rules', () => {
  const read = (given: Given) => orRefuse(readProfile(textFrom(plain.name, given), ''));

  test('no answers, or the first of each, are the defaults, and every other answer changes them', () => {
    expect(read({})).toEqual(plain);
    for (const { topic, answers } of questionsFor({})) {
      const same = answers.map(({ label }) => JSON.stringify(read({ [topic]: label })) === JSON.stringify(plain));
      expect(same, topic).toEqual(answers.map((_, place) => place === 0));
    }
  });

  test('any answers make rules that can be played', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(), { minLength: 9, maxLength: 9 }), (picks) => {
        const given: Given = {};
        for (const [step, pick] of picks.entries()) {
          const question = questionsFor(given)[step];
          if (question) given[question.topic] = question.answers[pick % question.answers.length]!.label;
        }
        expect(readProfile(textFrom('Ours', given), '')).toMatchObject({ ok: true });
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});
