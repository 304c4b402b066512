import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SettingsFile } from '../../../src/main/store/settings';
import { freshFolder, refusalOf } from './history/support';

const open = (folder: string) => new SettingsFile(folder, () => {});

test('the coach is off at first, and a change is there at the next start', () => {
  const folder = freshFolder();
  expect(open(folder).read()).toMatchObject({ winBar: false, tutor: false });
  open(folder).change({ theme: 'light' });
  expect(open(folder).read()).toMatchObject({ theme: 'light', sound: true });
  expect(readdirSync(folder)).toEqual(['settings.json']);
});

test.each(['settings-1.json', 'settings-1-advisor.json'])('%s opens whole', (name) => {
  const folder = freshFolder();
  const sample = join('tests/samples', name);
  copyFileSync(sample, join(folder, 'settings.json'));
  const { format, ...saved } = JSON.parse(readFileSync(sample, 'utf8'));
  expect(open(folder).read()).toMatchObject(saved);
});

test.each(['{ "format": 1, "theme": ', '{ "format": 2, "theme": "dark" }'])('%s is set aside, not lost', (text) => {
  const folder = freshFolder();
  writeFileSync(join(folder, 'settings.json'), text);
  open(folder).change({ sound: false });
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toContain(text);
  expect(open(folder).read().sound).toBe(false);
});

test('a change that cannot be saved says so, and is not made', () => {
  const folder = join(freshFolder(), 'data');
  const settings = open(folder);
  writeFileSync(folder, 'a file where the folder should be');
  expect(refusalOf(() => settings.change({ sound: false })).message).toMatch(/settings\.json could not be saved/);
  expect(settings.read().sound).toBe(true);
});
