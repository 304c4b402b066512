import { randomUUID } from 'node:crypto';
import type { Deed, LedgerEntry, SeatOutcome, ReadEntry } from '../../../../shared/model/entries';
import { nameKey, tidyName } from '../../../../shared/text/names';
import { deedSchema } from '../../../formats/entrySchema';
import type { Connection } from '../connection';

interface Row {
  id: string;
  player: string;
  at: number;
  deed: string;
}

type OutcomeRow = Record<keyof SeatOutcome, number | null>;

/** A damaged row is passed over, so that it takes nothing else with it. */
function entryOf({ id, player, at, deed }: Row): LedgerEntry[] {
  try {
    return [{ ...deedSchema.parse(JSON.parse(deed)), id, player, at }];
  } catch {
    return [];
  }
}

/** Saves those that are not there yet, and returns how many that was. */
export function insertEntries(connection: Connection, entries: readonly LedgerEntry[]): number {
  const sql = 'INSERT OR IGNORE INTO entries (id, player, name_key, at, type, deed) VALUES (?, ?, ?, ?, ?, ?)';
  return connection.write(() =>
    entries.reduce(
      (count, { id, player, at, ...deed }) =>
        count + connection.run(sql, id, tidyName(player), nameKey(player), at, deed.type, JSON.stringify(deed)),
      0,
    ),
  );
}

/** It comes after all that the player has done, even if the clock has been put back. Given an `id`, it is saved once. */
export function addEntry(connection: Connection, player: string, deed: Deed, id: string = randomUUID()): void {
  const latest = connection.value<number>('SELECT max(at) FROM entries WHERE name_key = ?', nameKey(player)) ?? 0;
  insertEntries(connection, [{ ...deed, id, player, at: Math.max(Date.now(), latest + 1) }]);
}

/** Oldest first. */
export function entriesOf<Type extends Deed['type']>(
  connection: Connection,
  player: string,
  types: readonly Type[],
): (ReadEntry & { type: Type })[] {
  const rows = connection.rows<Row & OutcomeRow>(
    `SELECT entries.id, entries.player, at, deed, finished, win_share = 1 AS won, score, helped
     FROM entries
       LEFT JOIN matches ON matches.id = iif(json_valid(deed), deed ->> 'match', NULL)
       LEFT JOIN seats ON match = key AND (SELECT opponent FROM players WHERE id = seats.player) = ''
     WHERE name_key = ? AND type IN (SELECT value FROM json_each(?)) GROUP BY entries.id ORDER BY at, entries.id`,
    nameKey(player),
    JSON.stringify(types),
  );
  return rows.flatMap(({ finished, won, score, helped, ...row }) => {
    const outcome = score === null ? null : { finished: finished === 1, won: won === 1, score, helped: helped === 1 };
    return entryOf(row).map((entry) => ({ ...entry, outcome }) as ReadEntry & { type: Type });
  });
}

export function allEntries(connection: Connection): LedgerEntry[] {
  return connection.rows<Row>('SELECT id, player, at, deed FROM entries ORDER BY at, id').flatMap(entryOf);
}

/** Whoever did something last comes first. */
export function namesInEntries(connection: Connection): string[] {
  return connection
    .rows<Pick<Row, 'player'>>('SELECT player, max(at) AS latest FROM entries GROUP BY name_key ORDER BY latest DESC')
    .map(({ player }) => player);
}

/** For a rename or a merge. */
export function moveEntries(connection: Connection, before: string, after: string): void {
  const sql = 'UPDATE entries SET player = ?, name_key = ? WHERE name_key = ?';
  connection.run(sql, tidyName(after), nameKey(after), nameKey(before));
}
