import { expect, test } from 'vitest';
import { countryIn, englishFor, paperFor } from '../../../src/main/desktop/region';

test.each([
  ['US', 'en-US', 'Letter'],
  ['PH', 'en-US', 'Letter'],
  ['MX', 'en-GB', 'Letter'],
  ['AU', 'en-GB', 'A4'],
  ['CZ', 'en-GB', 'A4'],
  ['SE', 'en-GB', 'A4'],
  ['', 'en-US', 'A4'],
  ['not a country', 'en-US', 'A4'],
])('"%s" has the dates of %s, on %s paper', (country, english, paper) => {
  expect([englishFor(country), paperFor(country)]).toEqual([english, paper]);
});

test('a setting for dates or paper goes before the language, and LC_ALL before both', () => {
  const env = { LANG: 'en_US.UTF-8', LC_TIME: 'de_DE@euro' };
  expect([countryIn(env, 'LC_TIME'), countryIn(env, 'LC_PAPER')]).toEqual(['DE', 'US']);
  expect(countryIn({ ...env, LC_ALL: 'cs_CZ' }, 'LC_TIME')).toBe('CZ');
  expect(countryIn({ LANG: 'C.UTF-8' }, 'LC_TIME')).toBeUndefined();
});
