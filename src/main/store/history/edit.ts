import type { Connection } from './connection';
import { keyOf } from './keys';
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
