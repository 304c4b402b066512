import { app } from 'electron';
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

export function paperSize(): 'Letter' | 'A4' {
  return paperFor(country('LC_PAPER'));
}
