import { MAX_SEATS } from '../../shared/model/match';

/** The CSS colour of a seat, counted from 0. */
export function seatColour(seat: number): string {
  return `var(--seat-${(seat % MAX_SEATS) + 1})`;
}
