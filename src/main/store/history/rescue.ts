import Sqlite from 'better-sqlite3';
import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { draftPath } from './backups/backupFiles';
import { Connection } from './connection';
import { removeMatch } from './edit';
import type { History } from './history';
import { findKey } from './keys';
import { packMatch } from './pack';
import { insertMatches, stepsOf } from './save';
import { allEntries, insertEntries } from './solo/entries';
import { checkedMatch } from './soundness';

/** Any failure here is the damage, and what lies beyond it is lost to us. */
function unlessBroken<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** From the oldest up to the damage, and then from the newest down to it. */
function* readableKeys(broken: Connection): Generator<number> {
  const next = (sql: string, from: number): number | undefined => unlessBroken(() => broken.value<number>(sql, from));
  let low = -1;
  for (let key; (key = next('SELECT min(key) FROM matches WHERE key > ?', low)) !== undefined && key > low;) {
    yield (low = key);
  }
  let high = Infinity;
  for (
    let key;
    (key = next('SELECT max(key) FROM matches WHERE key < ?', high)) !== undefined && key > low && key < high;
  ) {
    yield (high = key);
  }
}

function rescueMatch(broken: Connection, key: number, sound: Connection): number {
  const read = unlessBroken(() => checkedMatch(broken, key));
  if (!read) return 0;
  const { match, played } = read;
  const known = findKey(sound, match.id);
  if (known !== undefined && stepsOf(sound, known) >= match.log.length) return 0;
  if (known !== undefined) removeMatch(sound, known);
  return insertMatches(sound, [packMatch(match, played, match.note)]);
}

/** Adds what can still be read from a damaged database, and replays legally. It works on a copy. Returns how many. */
export function rescueMatches(history: History, damagedPath: string): number {
  const copy = draftPath(history.folder);
  let database: Sqlite.Database | undefined;
  try {
    copyFileSync(damagedPath, copy);
    if (existsSync(`${damagedPath}-wal`)) copyFileSync(`${damagedPath}-wal`, `${copy}-wal`);
    database = new Sqlite(copy).unsafeMode();
    // With this SQLite reads a file that is shorter than its header says.
    unlessBroken(() => database?.pragma('writable_schema = ON'));
    const broken = new Connection(database);
    history.use((sound) => insertEntries(sound, unlessBroken(() => allEntries(broken)) ?? []));
    return history.use((sound) =>
      sound.write(() => readableKeys(broken).reduce((count, key) => count + rescueMatch(broken, key, sound), 0)),
    );
  } finally {
    database?.close();
    for (const ending of ['', '-wal', '-shm']) rmSync(copy + ending, { force: true });
  }
}
