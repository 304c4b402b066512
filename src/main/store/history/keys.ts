import type { Connection } from './connection';
import { noSuchMatch } from './failures';

const KEYS_IN_A_MILLISECOND = 1000;

/** The lowest key of a match started at this time. */
export function keyAt(time: number): number {
  return time * KEYS_IN_A_MILLISECOND;
}

/** A simulation may start more matches in a millisecond than it has keys. Those take the next one's. */
export function freeKey(connection: Connection, startedAt: number): number {
  for (let first = keyAt(startedAt); ; first += KEYS_IN_A_MILLISECOND) {
    const last = first + KEYS_IN_A_MILLISECOND - 1;
    const taken = connection.value<number>('SELECT max(key) FROM matches WHERE key BETWEEN ? AND ?', first, last);
    if (taken !== last) return taken === undefined ? first : taken + 1;
  }
}

export function findKey(connection: Connection, id: string): number | undefined {
  return connection.value<number>('SELECT key FROM matches WHERE id = ?', id);
}

export function keyOf(connection: Connection, id: string): number {
  const key = findKey(connection, id);
  if (key === undefined) throw noSuchMatch(id);
  return key;
}
