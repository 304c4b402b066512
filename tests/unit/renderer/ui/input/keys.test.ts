import { expect, test } from 'vitest';
import { keyName, shortcutName } from '../../../../../src/renderer/ui/input/keys';

const DIGITS = [...'1234567890'];

test.each([
  ['US', '1234567890'],
  ['Czech', '+ěščřžýáíé'],
  ['French', '&é"\'(-è_çà'],
  ['Lithuanian', 'ąčęėįšųū90'],
])('the top row of a %s keyboard gives its digits', (_, row) => {
  expect([...row].map((key, place) => keyName({ key, code: `Digit${DIGITS[place]}` }))).toEqual(DIGITS);
  expect(DIGITS.map((key) => keyName({ key, code: `Digit${key}`, shiftKey: true }))).toEqual(DIGITS);
});

test.each([
  ['the Swiss plus', { key: '+', code: 'Digit1', shiftKey: true }, '+'],
  ['the Russian question mark', { key: '?', code: 'Digit7', shiftKey: true }, '?'],
  ['the French question mark', { key: '?', code: 'KeyM', shiftKey: true }, '?'],
  ['the French A', { key: 'a', code: 'KeyQ' }, 'a'],
  ['the German Z', { key: 'z', code: 'KeyY' }, 'z'],
  ['a Cyrillic letter', { key: 'и', code: 'KeyB' }, 'b'],
  ['a Greek letter', { key: 'η', code: 'KeyH' }, 'h'],
  ['a key under an input method', { key: 'Process', code: 'KeyF' }, 'f'],
  ['a capital', { key: 'D', code: 'KeyD', shiftKey: true }, 'd'],
  ['the number pad', { key: '5', code: 'Numpad5' }, '5'],
  ['the space bar', { key: ' ', code: 'Space' }, 'space'],
])('%s is read', (_, press, name) => {
  expect(keyName(press)).toBe(name);
});

test('Ctrl and ⌘ are one, and Alt is left alone', () => {
  expect(shortcutName({ key: 'я', code: 'KeyZ', ctrlKey: true })).toBe('mod+z');
  expect(shortcutName({ key: 'Z', code: 'KeyZ', metaKey: true, shiftKey: true })).toBe('mod+shift+z');
  expect(shortcutName({ key: 'f', code: 'KeyF', altKey: true })).toBeUndefined();
});
