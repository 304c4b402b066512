import { app } from 'electron';
import { separatorFor } from '../formats/table/separator';
import { countryIn, englishFor, paperFor } from './region';

function country(setting: 'LC_TIME' | 'LC_PAPER'): string {
  return (process.platform === 'linux' && countryIn(process.env, setting)) || app.getLocaleCountryCode();
}

/** Sets the order of day and month, in date fields too. Chromium reads it once, before the app is ready. */
export function chooseLocale(): void {
  if (app.commandLine.hasSwitch('lang')) return;
  app.commandLine.appendSwitch('lang', englishFor(country('LC_TIME')));
  // On Linux this list of languages would overrule the switch. It comes back for the programs that we open.
  const { LANGUAGE } = process.env;
  if (!LANGUAGE) return;
  delete process.env.LANGUAGE;
  app.once('ready', () => (process.env.LANGUAGE = LANGUAGE));
}

/** The app's own locale is always English, so elsewhere than on Linux the workers must be told how CSV is written here. */
export function chooseSeparator(): void {
  const code = process.platform === 'linux' ? '' : app.getLocaleCountryCode();
  if (/^[A-Z]{2}$/.test(code)) process.env.FARKLE_HOUSE_SEPARATOR ??= separatorFor(new Intl.Locale(`und-${code}`));
}

export function paperSize(): 'Letter' | 'A4' {
  return paperFor(country('LC_PAPER'));
}
