/** The countries whose printers hold Letter paper, as the Unicode CLDR lists them. */
const LETTER_COUNTRIES = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

/** The country that Linux's settings name for dates or for paper: "DE" from `de_DE.UTF-8`. */
export function countryIn(env: NodeJS.ProcessEnv, setting: 'LC_TIME' | 'LC_PAPER'): string | undefined {
  return /^[a-z]+_([A-Z]{2})\b/.exec(env.LC_ALL || env[setting] || env.LANG || '')?.[1];
}

/** The app speaks English everywhere. This is the English that writes the day and month in a country's order. */
export function englishFor(country: string): 'en-US' | 'en-GB' {
  if (!/^[A-Z]{2}$/.test(country)) return 'en-US';
  // Without its script: "en-Latn-AU" would fall back to plain English, which is American.
  const { language } = new Intl.Locale(`und-${country}`).maximize();
  const [first] = new Intl.DateTimeFormat([`${language}-${country}`, 'en-GB']).formatToParts(0);
  return first?.type === 'month' ? 'en-US' : 'en-GB';
}

export function paperFor(country: string): 'Letter' | 'A4' {
  return LETTER_COUNTRIES.includes(country) ? 'Letter' : 'A4';
}
