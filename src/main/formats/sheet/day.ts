const MONTHS = [
  'january|jan|januar|janvier|enero|gennaio',
  'february|feb|februar|février|febrero|febbraio',
  'march|mar|märz|mars|marzo|maart',
  'april|apr|avril|abril|aprile',
  'may|mai|mayo|maggio|mei',
  'june|jun|juni|juin|junio|giugno',
  'july|jul|juli|juillet|julio|luglio',
  'august|aug|août|agosto|augustus',
  'september|sep|sept|septembre|septiembre|settembre',
  'october|oct|oktober|octobre|octubre|ottobre',
  'november|nov|novembre|noviembre',
  'december|dec|dezember|décembre|diciembre|dicembre',
].map((names) => `|${names}|`);

const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Like 2024-03-05, or null if there is no such day. */
export function dayOf(year: number, month: number, day: number): string | null {
  const isLeap = month === 2 && year % 4 === 0 && year !== 2100;
  const isReal = day >= 1 && day <= (DAYS_IN_MONTH[month - 1] ?? 0) + Number(isLeap) && year > 1970 && year < 2200;
  return isReal ? [year, month, day].map((part) => String(part).padStart(2, '0')).join('-') : null;
}

/** The days that a text could name: two for 05/03/2024, which people read in different ways. */
export function daysIn(title: string): string[] {
  const text = title.toLowerCase().slice(0, 300);
  const monthOf = (name: string): number => MONTHS.findIndex((names) => names.includes(`|${name}|`)) + 1;
  const days: (string | null)[] = [];
  const numbered = /(?<!\d)(\d{4}|\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d?)(?!\d)/.exec(text);
  const [, day, month = '', year] =
    /(?<!\d)(\d\d?)(?:st|nd|rd|th|er|\.)?[ -](?:of |de )?(\p{L}+)[.,]*[ -](?:de )?(\d{4})/u.exec(text) ?? [];
  const [, monthFirst = '', dayAfter, yearAfter] =
    /(?<!\p{L})(\p{L}+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})/u.exec(text) ?? [];
  if (numbered) {
    const [first = 0, second = 0, third = 0] = [1, 3, 4].map((group) => Number(numbered[group]));
    const whole = third > 99 ? third : third + (third > 70 ? 1900 : 2000);
    if (first > 99) days.push(dayOf(first, second, third));
    // Nobody writes the month first between dots.
    else days.push(dayOf(whole, second, first), numbered[2] === '.' ? null : dayOf(whole, first, second));
  } else
    days.push(
      dayOf(Number(year), monthOf(month), Number(day)) ??
        dayOf(Number(yearAfter), monthOf(monthFirst), Number(dayAfter)),
    );
  return [...new Set(days.filter((each) => each !== null))];
}
