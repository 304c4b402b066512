import type { Period } from '../../shared/model/history';

// Dates follow `navigator.language`, as date fields do. On Linux the default locale is another: that of LANG.
const DAY = { dateStyle: 'full' } as const;
const DATE = { dateStyle: 'medium' } as const;
const TIME = { timeStyle: 'short' } as const;

export const SPANS = [
  { value: 'all', label: 'Any time' },
  { value: 'today', label: 'Today' },
  { value: 'week', label: 'Last 7 days' },
  { value: 'month', label: 'Last 30 days' },
  { value: 'year', label: 'This year' },
  { value: 'between', label: 'Between dates…' },
] as const;

/** The dates as the user chose them. `first` and `last` are as a date field gives them, and both are included. */
export interface Dates {
  span: (typeof SPANS)[number]['value'];
  first: string;
  last: string;
}

export const ANY_TIME: Dates = { span: 'all', first: '', last: '' };

/** By the calendar, since not every day has 24 hours. */
function midnight(time: number | string, daysLater: number = 0): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater).getTime();
}

function typedDay(text: string, daysLater: number): number | undefined {
  const time = midnight(`${text}T12:00`, daysLater);
  return text && Number.isFinite(time) ? time : undefined;
}

export function periodOf({ span, first, last }: Dates, now: number = Date.now()): Period {
  if (span === 'all') return {};
  if (span === 'between') return { from: typedDay(first, 0), to: typedDay(last, 1) };
  if (span === 'year') return { from: new Date(new Date(now).getFullYear(), 0).getTime() };
  return { from: midnight(now, { today: 0, week: -6, month: -29 }[span]) };
}

export function dayName(time: number, now: number = Date.now()): string {
  if (midnight(time) === midnight(now)) return 'Today';
  return midnight(time) === midnight(now, -1) ? 'Yesterday' : new Date(time).toLocaleString(navigator.language, DAY);
}

/** What a date field holds, in words, since 05/03 is March to some and May to others. */
export function spelledDay(typed: string): string {
  const time = typedDay(typed, 0);
  return time === undefined ? '' : new Date(time).toLocaleString(navigator.language, DAY);
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleString(navigator.language, DATE);
}

export function formatTime(time: number): string {
  return new Date(time).toLocaleString(navigator.language, TIME);
}

export function formatMoment(time: number): string {
  return `${formatDate(time)}, ${formatTime(time)}`;
}
