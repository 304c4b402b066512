import { href } from '../../shell/routes';
import { ANY_TIME, SPANS, type Dates } from '../../ui/dates';

/** The link to one player's matches in the history, under the same filters. */
export function matchesLink(player: number, rules: string | undefined, dates: Dates): string {
  const params = Object.entries({ player: String(player), rules: rules ?? '', ...dates }).filter(([, value]) => value);
  return href(`history?${new URLSearchParams(params)}`);
}

export function datesInLink({ span, first = '', last = '' }: Partial<Record<keyof Dates, string>>): Dates {
  const known = SPANS.find(({ value }) => value === span);
  return known ? { span: known.value, first, last } : ANY_TIME;
}
