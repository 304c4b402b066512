import type { Player } from '../../../shared/model/history';
import { nameKey, tidyName } from '../../../shared/text/names';
import { Refusal } from '../../../shared/model/result';
import { counted } from '../../../shared/text/words';
import type { Connection } from './connection';
import { makeLogText, parseLogText } from './logText';
import { indexMatch } from './searchIndex';
import { forgetIdlePlayers } from './seats';
import { moveEntries } from './solo/entries';
import { soundMatch } from './soundness';
import { renameJoins } from './versions';

/** People and the computer's opponents: whoever played last comes first. */
export function listPlayers(connection: Connection): Player[] {
  return connection.rows<Player>(
    `SELECT players.id, name, nullif(opponent, '') AS opponent, started_at AS lastPlayedAt
     FROM players JOIN matches ON key = (SELECT max(match) FROM seats WHERE player = players.id)
     ORDER BY key DESC, name`,
  );
}

/** The number of matches of each person, by id. Unlike the list, it takes longer as the history grows. */
export function countMatchesOfPeople(connection: Connection): Record<number, number> {
  const rows = connection.rows<{ id: number; matches: number }>(
    `SELECT id, (SELECT count(DISTINCT match) FROM seats WHERE player = id) AS matches FROM players WHERE opponent = ''`,
  );
  return Object.fromEntries(rows.map(({ id, matches }) => [id, matches]));
}

export function nameOfPerson(connection: Connection, id: number): string {
  const name = connection.value<string>(`SELECT name FROM players WHERE id = ? AND opponent = ''`, id);
  if (name === undefined) throw new Refusal('no-such-player', 'That person is not in the history.');
  return name;
}

/** A late join that was undone has no seat, only a name in the log. Redo must find the person under their new name. */
function renameInLogs(connection: Connection, before: string, after: string): void {
  const rows = connection.rows<{ key: number; steps: number; entries: string }>(
    `SELECT key, steps, entries FROM matches CROSS JOIN log ON match = key
     WHERE kind = 'real' AND instr(entries, '"join"')`,
  );
  for (const { key, steps, entries } of rows.filter((row) => soundMatch(connection, row.key))) {
    const text = makeLogText(
      renameJoins(parseLogText(entries), (name) => (nameKey(name) === nameKey(before) ? after : name)),
    );
    if (text !== entries) connection.run('UPDATE log SET entries = ? WHERE match = ? AND steps = ?', text, key, steps);
  }
}

export function renamePlayer(connection: Connection, id: number, name: string): void {
  connection.write(() => {
    const before = nameOfPerson(connection, id);
    const sql = `SELECT name FROM players WHERE name_key = ? AND opponent = '' AND id <> ?`;
    const taken = connection.value<string>(sql, nameKey(name), id);
    if (taken !== undefined) {
      throw new Refusal('name-taken', `There is already a player called ${taken}. If they are one person, merge them.`);
    }
    renameInLogs(connection, before, tidyName(name));
    moveEntries(connection, before, name);
    connection.run('UPDATE players SET name = ?, name_key = ? WHERE id = ?', tidyName(name), nameKey(name), id);
  });
}

/** Refuses a merge that cannot be made. */
export function checkMerge(connection: Connection, from: number, into: number): void {
  const names = [from, into].map((id) => nameOfPerson(connection, id)).join(' and ');
  if (from === into) throw new Refusal('same-player', 'Choose two different players to merge.');
  const together = connection.value<number>(
    'SELECT count(*) FROM seats a JOIN seats b USING (match) WHERE a.player = ? AND b.player = ?',
    from,
    into,
  );
  if (together) {
    const met = `${names} played each other in ${counted(together, 'match', 'matches')}`;
    throw new Refusal('played-together', `${met}, so they cannot be one person.`);
  }
}

/** Gives every match of `from` to `into`. */
export function mergePlayers(connection: Connection, from: number, into: number): void {
  connection.write(() => {
    checkMerge(connection, from, into);
    renameInLogs(connection, nameOfPerson(connection, from), nameOfPerson(connection, into));
    moveEntries(connection, nameOfPerson(connection, from), nameOfPerson(connection, into));
    const keys = connection.column<number>('UPDATE seats SET player = ? WHERE player = ? RETURNING match', into, from);
    for (const key of keys.sort((a, b) => a - b)) indexMatch(connection, key);
    forgetIdlePlayers(connection, [from]);
  });
}
