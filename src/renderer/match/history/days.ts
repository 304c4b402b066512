import { dayOf } from '../../../shared/model/occasion';

export const FIRST_DAY = '1970-01-02';

/** Whether a match can have been played on this day. */
export function isPastDay(day: string): boolean {
  return day.length === FIRST_DAY.length && day >= FIRST_DAY && day <= dayOf(new Date());
}
