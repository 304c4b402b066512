import type { Connection } from '../connection';
import { chosenBy, findKey, type ChosenMatches } from '../keys';
import { stepsOf } from '../save';

/** What the statistics keep of a review. Errors are in the seat's own chance of winning. */
export interface ReviewSummary {
  exact: boolean;
  seats: readonly { decisions: number; errors: number }[];
}

/** A solo match is reviewed in points, which do not add up with chances. */
const WAITING = `finished AND EXISTS (SELECT 1 FROM seats WHERE match = key AND seat = 1)
  AND NOT EXISTS (SELECT 1 FROM reviews WHERE match = key)`;

/** Matches with no review yet, with those under the same rules together, so that each solution is loaded once. */
export function awaitingReview(connection: Connection, filter: ChosenMatches): string[] {
  const { where, values } = chosenBy(filter);
  return connection.column<string>(
    `SELECT id FROM matches WHERE ${where} AND ${WAITING} ORDER BY rules, key DESC`,
    values,
  );
}

/** `steps` is the length of the log that was reviewed. If the match has changed since, the review is not kept. */
export function saveReview(connection: Connection, id: string, steps: number, { exact, seats }: ReviewSummary): void {
  connection.write(() => {
    const key = findKey(connection, id);
    if (key === undefined || seats.length < 2 || stepsOf(connection, key) !== steps) return;
    seats.forEach(({ decisions, errors }, seat) => {
      const sql = 'INSERT OR REPLACE INTO reviews (match, seat, exact, decisions, errors) VALUES (?, ?, ?, ?, ?)';
      connection.run(sql, key, seat, Number(exact), decisions, errors);
    });
  });
}
