import type { OpponentId } from '../../../shared/model/match';
import { seriesPlaceOf, type SeriesMatch } from '../../../shared/model/series';
import type { Connection } from './connection';
import { SEAT_NAME } from './load';
import { stepsOf } from './save';

type MatchRow = Pick<SeriesMatch, 'id' | 'startedAt' | 'kind' | 'rules'> & { key: number; finished: number };
type SeatRow = { name: string; opponent: OpponentId | null; score: number; winShare: number; resigned: number };

/** In the order played. */
export function matchesOfSeries(connection: Connection, series: string): SeriesMatch[] {
  return connection.read(() => {
    const rows = connection.rows<MatchRow>(
      `SELECT key, matches.id, started_at AS startedAt, kind, rules.name AS rules, finished
       FROM matches JOIN rules ON rules.id = matches.rules WHERE matches.id > ? AND matches.id < ?`,
      series,
      `${series}~`,
    );
    const matches = rows.flatMap(({ key, finished, ...match }) => {
      const place = seriesPlaceOf(match.id);
      if (place?.series !== series) return [];
      const seats = connection.rows<SeatRow>(
        `SELECT ${SEAT_NAME} AS name, nullif(opponent, '') AS opponent, score, win_share AS winShare,
           resigned OR happenings ->> 'out' IS NOT NULL AS resigned
         FROM seats JOIN players ON players.id = player WHERE match = ? ORDER BY seat`,
        key,
      );
      return {
        ...match,
        number: place.number,
        finished: finished === 1,
        steps: stepsOf(connection, key),
        seats: seats.map((seat) => ({ ...seat, resigned: seat.resigned === 1 })),
      };
    });
    return matches.sort((a, b) => a.number - b.number || a.startedAt - b.startedAt);
  });
}
