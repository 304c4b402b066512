export const FIRST_DAY = '1970-01-02';

/** Like 2024-03-05, by the local clock. */
export function dayOf(time: number): string {
  return new Date(time).toLocaleDateString('sv');
}

/** Whether a match can have been played on this day. */
export function isPastDay(day: string): boolean {
  return day.length === FIRST_DAY.length && day >= FIRST_DAY && day <= dayOf(Date.now());
}
