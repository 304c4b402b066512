import { expect, test } from 'vitest';
import { ANY_TIME, dayName, periodOf } from '../../../../src/renderer/ui/dates';

const now = new Date(2025, 2, 31, 0, 30).getTime();
const day = (month: number, date: number) => new Date(2025, month - 1, date).getTime();

test('a period is whole days by the local calendar, with both its ends', () => {
  expect(periodOf({ ...ANY_TIME, span: 'today' }, now)).toEqual({ from: day(3, 31) });
  expect(periodOf({ ...ANY_TIME, span: 'week' }, now)).toEqual({ from: day(3, 25) });
  expect(periodOf({ ...ANY_TIME, span: 'year' }, now)).toEqual({ from: day(1, 1) });
  expect(periodOf({ span: 'between', first: '2025-02-28', last: '2025-02-28' })).toEqual({
    from: day(2, 28),
    to: day(3, 1),
  });
  expect(periodOf({ span: 'between', first: '', last: '20255-01-01' })).toEqual({});
});

test('the last two days go by name', () => {
  expect([day(3, 31), day(3, 31) - 1, day(3, 30)].map((time) => dayName(time, now))).toEqual([
    'Today',
    'Yesterday',
    'Yesterday',
  ]);
});
