import { LATEST_START, type Period } from '../../../shared/model/history';
import type { StatsFilter } from '../../../shared/model/stats';
import type { Connection } from './connection';
import { noSuchMatch } from './failures';

const KEYS_IN_A_MILLISECOND = 1000;
const KEYS_IN_A_PAGE = 200;

/** The lowest key of a match started at this time. */
function keyAt(time: number): number {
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

/** The keys of a period's matches: from the first, up to but not including the second. */
export function keysOf({ from = 0, to = Infinity }: Period): [number, number] {
  const within = (time: number): number => Math.ceil(Math.min(Math.max(time, 0), LATEST_START));
  return [keyAt(within(from)), keyAt(within(to))];
}

export interface ChosenMatches extends StatsFilter {
  /** The ids of matches to leave out. */
  without?: readonly string[];
}

/** Conditions on `matches`, with the values for them. */
export function chosenBy({ rules, player, without, ...period }: ChosenMatches): { where: string; values: unknown[] } {
  // The plus keeps SQLite to the order of the keys, which needs no sorting.
  const byRules = rules === undefined ? '' : ' AND +matches.rules IN (SELECT id FROM rules WHERE name = ?)';
  const byPlayer = player === undefined ? '' : ' AND EXISTS (SELECT 1 FROM seats WHERE player = ? AND match = key)';
  const ids = without?.length ? JSON.stringify(without) : undefined;
  const byId = ids === undefined ? '' : ' AND matches.id NOT IN (SELECT value FROM json_each(?))';
  const values = [...keysOf(period), rules, player, ids].filter((value) => value !== undefined);
  return { where: `key >= ? AND key < ?${byRules}${byPlayer}${byId}`, values };
}

/** Oldest first, a page at a time, so that the caller may write in between. `also` is a further condition. */
export function* keyPages(connection: Connection, filter: ChosenMatches, also: string = 'true'): Generator<number[]> {
  const { where, values } = chosenBy(filter);
  const sql = `SELECT key FROM matches WHERE ${where} AND ${also} ORDER BY key LIMIT ${KEYS_IN_A_PAGE}`;
  for (;;) {
    const keys = connection.column<number>(sql, values);
    const last = keys.at(-1);
    if (last === undefined) return;
    yield keys;
    values[0] = last + 1;
  }
}

export function countMatches(connection: Connection, filter: ChosenMatches, also: string = 'true'): number {
  const { where, values } = chosenBy(filter);
  return connection.value<number>(`SELECT count(*) FROM matches WHERE ${where} AND ${also}`, values) ?? 0;
}
