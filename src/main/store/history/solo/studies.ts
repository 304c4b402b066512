import type { Study, Unstudied } from '../../../../shared/model/records';
import { nameKey } from '../../../../shared/text/names';
import type { Connection } from '../connection';
import { findKey } from '../keys';
import { ReadOnlyCopy } from '../readOnly';
import { stepsOf } from '../save';
import { joinCurrent, MATCHES_OF_PERSON, saveForSeat } from './outings';

export const STUDIED_TOGETHER = 200;

export interface StudiedMatch {
  match: string;
  rules: string;
  study: Study;
}

/** The latest first, among so many of the player's last matches. -1 is all of them. */
export function unstudiedBy(connection: Connection, player: string, among = -1): Unstudied {
  if (connection instanceof ReadOnlyCopy) return { ids: [], count: 0 };
  const ids = connection.column<string>(
    `SELECT id FROM (
       SELECT matches.id, key, studies.match AS studied FROM ${MATCHES_OF_PERSON} ${joinCurrent('studies')}
       ORDER BY own.match DESC LIMIT ?
     ) WHERE studied IS NULL ORDER BY key DESC`,
    nameKey(player),
    among,
  );
  return { ids: ids.slice(0, STUDIED_TOGETHER), count: ids.length };
}

/** The latest first. */
export function studiesOf(connection: Connection, player: string, most: number): StudiedMatch[] {
  const rows = connection.rows<{ match: string; rules: string; json: string }>(
    `SELECT matches.id AS match, rules.name AS rules, studies.json
     FROM ${MATCHES_OF_PERSON} JOIN rules ON rules.id = matches.rules ${joinCurrent('studies')}
     WHERE studies.json <> 'null' ORDER BY own.match DESC LIMIT ?`,
    nameKey(player),
    most,
  );
  return rows.map(({ json, ...row }) => ({ ...row, study: JSON.parse(json) as Study }));
}

/** `steps` is the length of the log that was reviewed. With none, the match could not be, and is not tried again. */
export function saveStudies(connection: Connection, id: string, studied?: { steps: number; seats: Study[] }): void {
  connection.write(() => {
    const key = findKey(connection, id);
    if (key === undefined) return;
    const steps = studied?.steps ?? stepsOf(connection, key);
    for (const seat of connection.column<number>('SELECT seat FROM seats WHERE match = ?', key)) {
      saveForSeat(connection, 'studies', { key, seat, steps }, studied?.seats[seat] ?? null);
    }
  });
}
