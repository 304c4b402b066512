import type { Connection } from './connection';
import { freeKey, keyOf } from './keys';
import { loadMatch, replayOf, type StoredMatch } from './load';
import { packMatch } from './pack';
import { insertMatches } from './save';
import { indexMatch } from './searchIndex';
import { forgetIdlePlayers } from './seats';

export function setNote(connection: Connection, id: string, note: string): void {
  connection.write(() => {
    const key = keyOf(connection, id);
    connection.run('UPDATE matches SET note = ? WHERE key = ?', note, key);
    indexMatch(connection, key);
  });
}

/** A match's key holds its time, so every row that belongs to it moves to a new one. */
export function setDate(connection: Connection, id: string, startedAt: number): void {
  connection.write(() => {
    const [from, to] = [keyOf(connection, id), freeKey(connection, startedAt)];
    const tables = connection.column<string>(
      `SELECT name FROM sqlite_schema, pragma_foreign_key_list(name) AS parent
       WHERE type = 'table' AND parent."table" = 'matches'`,
    );
    connection.database.pragma('defer_foreign_keys = ON');
    connection.run('UPDATE matches SET key = ?, started_at = ? WHERE key = ?', to, startedAt, from);
    for (const table of tables) connection.run(`UPDATE ${table} SET match = ? WHERE match = ?`, to, from);
    for (const key of [from, to]) indexMatch(connection, key);
  });
}

export function removeMatch(connection: Connection, key: number): void {
  connection.run('DELETE FROM matches WHERE key = ?', key);
  indexMatch(connection, key);
}

/** Returns all that `putBack` needs to undo it. */
export function deleteMatch(connection: Connection, id: string): StoredMatch {
  return connection.write(() => {
    const key = keyOf(connection, id);
    const match = loadMatch(connection, key);
    const players = connection.column<number>('SELECT player FROM seats WHERE match = ?', key);
    removeMatch(connection, key);
    forgetIdlePlayers(connection, players);
    return match;
  });
}

export function putBack(connection: Connection, match: StoredMatch): void {
  insertMatches(connection, [packMatch(match, replayOf(match), match.note)]);
}
