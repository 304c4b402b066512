import fc from 'fast-check';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { jsonSchemaText } from '../../../../src/main/formats/profileJsonSchema';
import { loadProfile } from '../../../../src/main/store/loadProfile';
import { ProfileLibrary } from '../../../../src/main/store/profiles/library';
import { SHIPPED_IDS, shippedProfile, shippedText } from '../../../../src/main/store/shippedProfiles';
import { withField } from '../../../../src/shared/text/jsonEdit';
import { valueAt } from '../../../../src/shared/model/reading';
import { orRefuse } from '../../../../src/shared/model/result';
import { compareRules, rulePaths } from '../../../../src/shared/text/ruleWords';
import { arbitraryProfile } from '../../support/profiles';

let folder: string;
let library: ProfileLibrary;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'farkle-'));
  library = new ProfileLibrary(folder);
  library.folder.prepare();
});
afterEach(() => rmSync(folder, { recursive: true }));

const named = (name: string) => `{ "format": 1, "name": ${JSON.stringify(name)} } // ours`;
const pathOf = (id: string) => join(folder, 'rules', id);
const textOf = (id: string) => readFileSync(pathOf(id), 'utf8');
const own = () => library.list().filter((entry) => !entry.shipped);

test('saving shipped rules makes a copy that remembers them', () => {
  library.keepDraft('tabletop', { text: named('Ours'), base: '' });
  const id = library.save('tabletop', { text: named("Gran's rules"), base: shippedText('tabletop') });
  expect(id).toBe('grans-rules.json');
  expect(new ProfileLibrary(folder).open(id)).toMatchObject({
    own: true,
    origin: shippedProfile('tabletop'),
    draft: null,
  });
  expect(library.open('tabletop')).toMatchObject({ text: shippedText('tabletop'), draft: null });
});

test('no name leads out of the folder, and no two profiles share a file', () => {
  const names = [
    '../../up',
    '/etc/x',
    'C:\\x',
    'CON',
    '.',
    '🎲',
    'Same',
    'same',
    'SAME',
    'tavern',
    'profile.schema',
    '𝒳'.repeat(80),
  ];
  writeFileSync(pathOf('Same.JSON'), named('First'));
  const ids = names.map((name) => library.add('x.json', named(name)));
  expect(ids.slice(0, 9)).toEqual(
    ['up', 'etc-x', 'c-x', 'farkle-con', 'farkle', 'farkle-2', 'same-2', 'same-3', 'same-4'].map(
      (stem) => `${stem}.json`,
    ),
  );
  expect(ids.map(textOf)).toEqual(names.map(named));
  expect(own()).toHaveLength(names.length + 1);
  expect(readdirSync(folder)).toEqual(['rules']);
});

test.each(['../settings.json', '..\\x.json', 'profile.schema.json', ''])('%j is not an id', (id) => {
  for (const act of [
    () => library.open(id),
    () => library.remove(id),
    () => library.keepDraft(id, null),
    () => library.restore(id),
  ]) {
    expect(act).toThrow(expect.objectContaining({ code: 'no-such-profile' }));
  }
});

test('shipped rules cannot be renamed or deleted', () => {
  expect(() => library.rename('tavern', 'Mine')).toThrow('not one of your own');
  expect(() => library.remove('tavern')).toThrow('not one of your own');
});

test('a duplicate and a new name keep the comments, and a draft follows the name', () => {
  const id = library.add('x.json', named('Ours'));
  expect([id, id].map((each) => textOf(library.duplicate(each)))).toEqual([
    named('Ours (copy)'),
    named('Ours (copy 2)'),
  ]);
  library.keepDraft(id, { text: `${named('Ours')} too`, base: named('Ours') });
  library.rename(id, ' Theirs ');
  expect(library.open(id)).toMatchObject({
    text: named('Theirs'),
    draft: { text: `${named('Theirs')} too`, base: named('Theirs') },
  });
  expect(() => library.rename(id, ' ')).toThrow('name must be');
});

test('a deleted profile comes back whole, even when its file name has been taken', () => {
  const id = library.duplicate('zilch');
  const before = library.open(id);
  const ticket = library.remove(id);
  expect(own()).toEqual([]);
  expect(library.add('x.json', named('Zilch (copy)'))).toBe(id);
  const restored = library.restore(ticket);
  expect(library.open(restored)).toEqual({ ...before, id: restored });
  expect(library.open(id)).toMatchObject({ text: named('Zilch (copy)'), origin: null });
});

test("saving never replaces another program's change, or writes rules that cannot be read", () => {
  const id = library.add('x.json', named('Ours'));
  writeFileSync(pathOf(id), named('Theirs'));
  expect(() => library.save(id, { text: named('Mine'), base: named('Ours') })).toThrow('Another program');
  expect(() => library.save(id, { text: '{', base: named('Theirs') })).toThrow('closing }');
  expect(() => library.save(id, { text: named('Big').padEnd(300_000), base: named('Theirs') })).toThrow('too large');
  expect(textOf(id)).toBe(named('Theirs'));
});

test('a broken file is listed with its error, and its repair keeps the old bytes', () => {
  const broken = '{ "format": 1,\n"nmae": "Ours" }';
  writeFileSync(pathOf('ours.json'), broken);
  mkdirSync(pathOf('shelf.json'));
  expect(own().map(({ rules }) => !rules.ok && rules.error.message)).toEqual([
    'ours.json, line 2: "nmae" is not a known key. Did you mean "name"?',
    'shelf.json is not a plain file.',
  ]);
  library.save('ours.json', { text: named('Ours'), base: broken });
  expect([textOf('ours.json'), textOf('ours.json.broken')]).toEqual([named('Ours'), broken]);
});

test('the stored formats of version 1 still read', () => {
  mkdirSync(join(folder, 'rule-notes'));
  copyFileSync('tests/samples/rule-note-format-1.json', join(folder, 'rule-notes', 'gone.json'));
  expect(library.drafts()).toEqual(['gone.json']);
  expect(library.open('gone.json')).toMatchObject({ text: null, origin: { name: 'Textbook' }, draft: { base: null } });
  expect(loadProfile('tests/samples/profile-format-1.json')).toMatchObject({
    value: { name: 'Gran’s rules', dice: 5 },
  });
});

test("any valid profile survives the form's edits, the JSON and the file unchanged", () => {
  const shape = JSON.parse(jsonSchemaText());
  const paths = [['name'], ['description'], ...rulePaths(shape)];
  const anyOrder = fc.shuffledSubarray(paths, { minLength: paths.length });
  fc.assert(
    fc.property(
      arbitraryProfile({ extreme: true }),
      fc.constantFrom(...SHIPPED_IDS),
      anyOrder,
      (profile, from, order) => {
        const base = shippedText(from);
        const edits = order.filter((path) => valueAt(profile, path) !== undefined);
        const text = edits.reduce((sofar, path) => withField(sofar, path, valueAt(profile, path)), base);
        const saved = orRefuse(loadProfile(pathOf(library.save(from, { text, base }))));
        expect(saved).toEqual(profile);
        expect(compareRules(shape, saved, profile).filter((rule) => rule.differs)).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test.each(['runs', 'is closed'])('a file that is renamed while the app %s keeps its draft and origin', (when) => {
  const id = library.duplicate('tavern');
  const draft = { text: named('Edited'), base: textOf(id) };
  library.keepDraft(id, draft);
  library.list();
  renameSync(pathOf(id), pathOf('pub.json'));
  if (when === 'is closed') library = new ProfileLibrary(folder);
  expect(library.open(id)).toMatchObject({ id: 'pub.json', draft, origin: { name: 'Tavern' } });
  expect(library.drafts()).toEqual(['pub.json']);
  expect(library.save(id, draft)).toBe('pub.json');
});

test('the draft of a removed file does not pass to a twin that was there all along', () => {
  for (const id of ['one.json', 'two.json']) writeFileSync(pathOf(id), named('Ours'));
  library.keepDraft('one.json', { text: named('Edited'), base: named('Ours') });
  library.list();
  rmSync(pathOf('one.json'));
  expect(library.open('one.json')).toMatchObject({ id: 'one.json', text: null });
  expect(library.drafts()).toEqual(['one.json']);
});

test('a file that is renamed straight after it was saved is followed', () => {
  const id = library.save('tavern', { text: named('Ours'), base: null });
  renameSync(pathOf(id), pathOf('pub.json'));
  expect(library.open(id).id).toBe('pub.json');
});
