import type { Progress } from '../../../../shared/model/history';
import type { Feats, Outing } from '../../../../shared/model/records';
import { nameKey } from '../../../../shared/text/names';
import type { Replay } from '../../../game/match/replay';
import type { Connection } from '../connection';
import { ReadOnlyCopy } from '../readOnly';
import { stepsOf } from '../save';
import { soundMatch } from '../soundness';

const SAVED_TOGETHER = 200;

/** A change in what these mean needs a migration that empties the table. */
export type FeatFinder = (played: Replay, seat: number) => Feats;

/** The finished matches of a person, whose name's key is the one value. */
export const MATCHES_OF_PERSON = `players CROSS JOIN seats own ON own.player = players.id AND name_key = ? AND opponent = ''
  CROSS JOIN matches ON key = own.match AND finished`;

/** Joins a table of what was worked out for a seat, unless the match has been corrected since. */
export function joinCurrent(table: 'feats' | 'studies'): string {
  return `LEFT JOIN ${table} ON ${table}.match = key AND ${table}.seat = own.seat
    AND ${table}.steps = (SELECT max(steps) FROM log WHERE log.match = key)`;
}

export function saveForSeat(
  connection: Connection,
  table: 'feats' | 'studies',
  { key, seat, steps }: { key: number; seat: number; steps: number },
  value: unknown,
): void {
  if (stepsOf(connection, key) !== steps) return;
  const sql = `INSERT OR REPLACE INTO ${table} (match, seat, steps, json) VALUES (?, ?, ?, ?)`;
  connection.run(sql, key, seat, steps, JSON.stringify(value));
}

interface Row extends Pick<Outing, 'match' | 'at' | 'rules' | 'seats' | 'bestTurn'> {
  key: number;
  seat: number;
  opponents: string;
  won: number;
  feats: string | null;
  study: string | null;
}

/** Oldest first. A match is replayed the first time that it is asked about, and its feats are kept. */
export function outingsOf(connection: Connection, player: string, find: FeatFinder, progress?: Progress): Outing[] {
  const rows = connection.rows<Row>(
    `SELECT key, own.seat, matches.id AS match, started_at AS at, rules.name AS rules, own.win_share = 1 AS won,
       own.best_turn AS bestTurn, feats.json AS feats, studies.json AS study,
       (SELECT count(*) FROM seats WHERE seats.match = key) AS seats,
       (SELECT json_group_array(rival.opponent) FROM seats JOIN players rival ON rival.id = seats.player
        WHERE seats.match = key AND rival.opponent <> '') AS opponents
     FROM ${MATCHES_OF_PERSON} JOIN rules ON rules.id = matches.rules ${joinCurrent('feats')} ${joinCurrent('studies')}
     WHERE NOT own.helped ORDER BY key`,
    nameKey(player),
  );
  const missing = rows.filter(({ feats }) => feats === null);
  for (let from = 0; from < missing.length; from += SAVED_TOGETHER) {
    const found = missing.slice(from, from + SAVED_TOGETHER).flatMap((row) => {
      const sound = stepsOf(connection, row.key) > 0 && soundMatch(connection, row.key);
      if (!sound) return [];
      const feats = find(sound.played, row.seat);
      row.feats = JSON.stringify(feats);
      return { ...row, steps: sound.match.log.length, feats };
    });
    if (!(connection instanceof ReadOnlyCopy)) {
      connection.write(() => found.forEach((seat) => saveForSeat(connection, 'feats', seat, seat.feats)));
    }
    progress?.(from / missing.length);
  }
  return rows.flatMap(({ key, seat, opponents, won, feats, study, ...rest }) =>
    feats === null
      ? []
      : {
          ...rest,
          opponents: JSON.parse(opponents),
          won: won === 1,
          feats: JSON.parse(feats),
          study: JSON.parse(study ?? 'null'),
        },
  );
}
