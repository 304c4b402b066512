export type Separator = ',' | ';';

/** A spreadsheet splits at semicolons wherever the comma is the decimal mark, and in Switzerland. */
export function separatorFor(locale: Intl.Locale): Separator {
  const { language, region } = locale.maximize();
  const decimalComma = new Intl.NumberFormat([`${language}-${region}`, 'en']).format(1.5).includes(',');
  return decimalComma || region === 'CH' ? ';' : ',';
}

/** The one that a spreadsheet on this computer expects. */
export function localSeparator(env: NodeJS.ProcessEnv): Separator {
  const { FARKLE_HOUSE_SEPARATOR: chosen, LC_ALL, LC_NUMERIC, LANG } = env;
  if (chosen === ',' || chosen === ';') return chosen;
  const named = /^[a-z]{2,3}_[A-Z]{2}/.exec(LC_ALL || LC_NUMERIC || LANG || '')?.[0].replace('_', '-');
  return separatorFor(new Intl.Locale(named ?? new Intl.NumberFormat().resolvedOptions().locale));
}

/** A sign that some cells were not split. The comma of "Lee, Ann" is none. */
export function hasSeparator(name: string): boolean {
  return /[;|\t]|,(?! \p{L})/u.test(name);
}
