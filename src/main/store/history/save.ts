import type { LogEntry } from '../../../shared/model/match';
import { Refusal } from '../../../shared/model/result';
import type { Replay } from '../../game/match/replay';
import type { Connection } from './connection';
import { findKey, freeKey, keyOf } from './keys';
import { makeLogText } from './logText';
import { pause } from './open';
import { packSeats, type PackedMatch } from './pack';
import { indexMatch } from './searchIndex';
import { insertSeat, rewriteSeats, updateSeat } from './seats';

const MATCHES_IN_A_BATCH = 250;
/** Very long matches make smaller batches. */
const LOG_ROWS_IN_A_BATCH = 2000;
/** Between batches, so that a move being saved by another thread or program gets the lock. */
const BATCH_GAP_MS = 5;
const CHANGES_THE_TABLE: readonly LogEntry['type'][] = ['amend', 'join', 'resign', 'help', 'adjust'];

function rulesOf(connection: Connection, { name, json }: PackedMatch['rules']): number {
  const known = connection.value<number>('SELECT id FROM rules WHERE json = ?', json);
  return known ?? connection.insert('INSERT INTO rules (name, json) VALUES (?, ?)', name, json);
}

function insertRows(connection: Connection, match: PackedMatch): number {
  const { id, startedAt, kind, firstSeats, note, finished } = match;
  const key = freeKey(connection, startedAt);
  connection.run(
    `INSERT INTO matches (key, id, started_at, kind, rules, first_seats, note, finished)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    [key, id, startedAt, kind, rulesOf(connection, match.rules), firstSeats, note, Number(finished)],
  );
  match.seats.forEach((packed, seat) => insertSeat(connection, key, seat, packed));
  for (const { steps, entries } of match.log) {
    connection.run('INSERT INTO log (match, steps, entries) VALUES (?, ?, ?)', key, steps, entries);
  }
  return key;
}

/** Saves those that are not there yet, all or none, and returns how many that was. */
export function insertMatches(connection: Connection, matches: readonly PackedMatch[]): number {
  return connection.write(() => {
    const keys = matches.flatMap((match) =>
      findKey(connection, match.id) === undefined ? insertRows(connection, match) : [],
    );
    // The index is quickest when it is given rising keys with no other writing in between.
    for (const key of keys.sort((a, b) => a - b)) indexMatch(connection, key);
    return keys.length;
  });
}

export function isFullBatch(batch: readonly PackedMatch[]): boolean {
  return (
    batch.length >= MATCHES_IN_A_BATCH || batch.reduce((rows, { log }) => rows + log.length, 0) >= LOG_ROWS_IN_A_BATCH
  );
}

/** Hands any number of matches to `save`, a few at a time. */
export function inBatches(matches: Iterable<PackedMatch>, save: (batch: PackedMatch[]) => void): void {
  let batch: PackedMatch[] = [];
  for (const match of matches) {
    batch.push(match);
    if (!isFullBatch(batch)) continue;
    save(batch);
    batch = [];
    pause(BATCH_GAP_MS);
  }
  if (batch.length > 0) save(batch);
}

export function stepsOf(connection: Connection, key: number): number {
  return connection.value<number>('SELECT max(steps) FROM log WHERE match = ?', key) ?? 0;
}

export function appendEntries(
  connection: Connection,
  id: string,
  step: number,
  entries: readonly LogEntry[],
  played: Replay,
): void {
  connection.write(() => {
    const key = keyOf(connection, id);
    if (stepsOf(connection, key) !== step) throw new Refusal('stale', 'The match has moved on since this was shown.');
    if (entries.length === 0) return;
    const sql = 'INSERT INTO log (match, steps, entries) VALUES (?, ?, ?)';
    connection.run(sql, key, step + entries.length, makeLogText(entries));

    if (played.state.stage === 'over' || entries.some(({ type }) => CHANGES_THE_TABLE.includes(type))) {
      return summariseAfresh(connection, key, played);
    }
    // Most moves change no score, and then the log's one page is all that is written.
    const changed = played.moments
      .slice(-entries.length)
      .flatMap(({ before, after }) =>
        after.seats.flatMap(({ score }, seat) =>
          after.ended?.seat === seat || score !== before.seats[seat]?.score ? seat : [],
        ),
      );
    if (changed.length === 0) return;
    packSeats(played).forEach((packed, seat) => changed.includes(seat) && updateSeat(connection, key, seat, packed));
  });
}

function summariseAfresh(connection: Connection, key: number, played: Replay): void {
  rewriteSeats(connection, key, packSeats(played));
  connection.run('UPDATE matches SET finished = ? WHERE key = ?', Number(played.state.stage === 'over'), key);
  connection.run('DELETE FROM reviews WHERE match = ?', key);
  connection.run('DELETE FROM throw_counts WHERE match = ?', key);
  indexMatch(connection, key);
}
