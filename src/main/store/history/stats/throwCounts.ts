import type { Progress } from '../../../../shared/model/history';
import type { DiceReport } from '../../../../shared/model/stats';
import type { Replay } from '../../../game/match/replay';
import type { Connection } from '../connection';
import { chosenBy, countMatches, keyPages, type ChosenMatches } from '../keys';
import { ReadOnlyCopy } from '../readOnly';
import { soundMatch } from '../soundness';
import { stepsOf } from '../save';

const UNCOUNTED = 'NOT EXISTS (SELECT 1 FROM throw_counts WHERE match = key)';

/** Figures that add up, for each seat of a match. A change in what they mean needs a migration that empties the table. */
export type ThrowCounter = (played: Replay) => Float32Array[];

export interface ThrowTotals {
  byThrower: Map<DiceReport['thrower'], Float64Array>;
  secretSeats: number;
}

interface SeatRow {
  player: number;
  thrower: DiceReport['thrower'];
}

const THROWER = `iif(kind = 'real', 'real', iif(opponent = '', 'people', 'computer')) AS thrower`;
const SEATS = 'matches CROSS JOIN seats ON seats.match = key JOIN players ON players.id = player';

/** A finished match is replayed the first time that it is asked about, and its counts are kept. */
function countFinished(connection: Connection, filter: ChosenMatches, count: ThrowCounter, progress?: Progress): void {
  const total = countMatches(connection, filter, `finished AND ${UNCOUNTED}`);
  let done = 0;
  for (const keys of keyPages(connection, filter, `finished AND ${UNCOUNTED}`)) {
    const counted = connection.read(() =>
      keys.flatMap((key) => {
        if (stepsOf(connection, key) === 0) return []; // Deleted meanwhile.
        const sound = soundMatch(connection, key);
        return sound ? { key, steps: sound.match.log.length, seats: count(sound.played) } : [];
      }),
    );
    connection.write(() => {
      for (const { key, seats } of counted.filter((match) => stepsOf(connection, match.key) === match.steps)) {
        const sql = 'INSERT OR REPLACE INTO throw_counts (match, seat, counts) VALUES (?, ?, ?)';
        seats.forEach((counts, seat) => connection.run(sql, key, seat, Buffer.from(counts.buffer)));
      }
    });
    done += keys.length;
    progress?.(done / total);
  }
}

/** Given a player, it covers that player's matches, and of the people in them that player alone. */
export function totalThrows(
  connection: Connection,
  filter: ChosenMatches,
  count: ThrowCounter,
  progress?: Progress,
): ThrowTotals {
  const totals: ThrowTotals = { byThrower: new Map(), secretSeats: 0 };
  const isWanted = ({ player, thrower }: SeatRow): boolean =>
    thrower === 'computer' || player === (filter.player ?? player);

  function add({ thrower }: SeatRow, counts: Float32Array): void {
    const sums = totals.byThrower.get(thrower) ?? new Float64Array(counts.length);
    for (let index = 0; index < counts.length; index++) sums[index] = (sums[index] ?? 0) + (counts[index] ?? 0);
    totals.byThrower.set(thrower, sums);
  }

  if (!(connection instanceof ReadOnlyCopy)) countFinished(connection, filter, count, progress);
  connection.read(() => {
    const { where, values } = chosenBy(filter);
    const stored = `SELECT player, ${THROWER}, counts FROM ${SEATS} JOIN throw_counts USING (match, seat) WHERE ${where}`;
    for (const seat of connection.each<SeatRow & { counts: Uint8Array }>(stored, values)) {
      if (isWanted(seat)) add(seat, new Float32Array(new Uint8Array(seat.counts).buffer));
    }
    // People give up on the matches in which the dice went against them, so leaving those out would flatter the dice.
    for (const key of keyPages(connection, filter, UNCOUNTED).flatMap((keys) => keys)) {
      const played = soundMatch(connection, key)?.played;
      if (!played) continue;
      const sql = `SELECT player, ${THROWER}, secret FROM ${SEATS} WHERE key = ? ORDER BY seat`;
      const seats = connection.rows<SeatRow & { secret: number | null }>(sql, key);
      count(played).forEach((counts, index) => {
        const seat = seats[index];
        if (!seat || !isWanted(seat)) return;
        if (seat.secret && played.state.stage !== 'over') totals.secretSeats++;
        else add(seat, counts);
      });
    }
  });
  return totals;
}
