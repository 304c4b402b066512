import { expect, test } from 'vitest';
import { ProfileFolder } from '../../../../src/main/store/profiles/folder';

test.each([
  ['rules', true],
  ['\\\\?\\C:\\Users\\Jiří\\AppData\\Roaming\\Farkle House\\rules', true],
  ['rules.json', false],
])("a watcher's event for %s is about the folder itself: %s", (reported, itself) => {
  expect(new ProfileFolder('data/rules').isItself(reported)).toBe(itself);
});
