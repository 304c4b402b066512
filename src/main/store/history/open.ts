import Sqlite, { type Database } from 'better-sqlite3';
import { mkdirSync } from 'node:fs';
import { Refusal } from '../../../shared/model/result';
import { listBackups, makeBackup } from './backups';
import { Connection } from './connection';
import { codeOf, damaged, NEWER } from './failures';
import { historyPath, sizeOf } from './files';
import { APPLICATION_ID, MIGRATIONS } from './schema';

const BUSY_TIMEOUT_MS = 5000;
const SMALLEST_PAGE = 512;
const WAL_LIMIT_BYTES = 16 * 2 ** 20;

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Opens a folder's history, making or upgrading it as needed. One that is damaged or newer is left untouched. */
export function connect(folder: string, migrations: readonly string[] = MIGRATIONS): Connection {
  const path = historyPath(folder);
  mkdirSync(folder, { recursive: true });
  inspect(folder, migrations.length);
  const database = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    const format = formatOf(database, migrations.length);
    useWal(database);
    database.pragma('synchronous = FULL');
    database.pragma('fullfsync = ON'); // On macOS a plain fsync stops at the drive's cache.
    database.pragma('foreign_keys = ON');
    database.pragma(`journal_size_limit = ${WAL_LIMIT_BYTES}`);
    const connection = new Connection(database);
    if (format > 0 && format < migrations.length) makeBackup(database, folder, 'upgrade', Date.now());
    if (format < migrations.length) migrate(connection, migrations);
    return connection;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Finds what SQLite would pass over, or would write to while finding it. */
function inspect(folder: string, newest: number): void {
  const path = historyPath(folder);
  const hasWal = Boolean(sizeOf(`${path}-wal`));
  const size = sizeOf(path);
  if (size === undefined) return;
  if (size === 0 && (hasWal || listBackups(folder).length > 0)) throw damaged(path, 'the file is empty');
  if (size % SMALLEST_PAGE !== 0) throw damaged(path, 'the file is cut short, or is not a database');
  if (!hasWal) return;
  // A connection that may write would fold the write-ahead log into the file as it closed.
  const reader = new Sqlite(path, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    formatOf(reader, newest);
  } finally {
    reader.close();
  }
}

/** 0 for a new, empty database. */
export function formatOf(database: Database, newest: number): number {
  const path = database.name;
  const { owner, format, tables, page } = database
    .prepare(
      `SELECT application_id AS owner, user_version AS format, page_size AS page,
         (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version, pragma_page_size`,
    )
    .get() as Record<'owner' | 'format' | 'tables' | 'page', number>;
  if (owner === 0 && format === 0 && tables === 0) return 0;
  if (owner !== APPLICATION_ID || format < 1) throw damaged(path, "it is another program's database");
  if (format > newest) {
    const formats = `it has format ${format}, and this version reads format ${newest}`;
    const advice = 'It has not been changed. Install the newer version to use it.';
    throw new Refusal(NEWER, `The match history, ${path}, is from a newer Farkle House: ${formats}. ${advice}`);
  }
  if ((sizeOf(path) ?? 0) % page !== 0) throw damaged(path, 'the file is cut short');
  return format;
}

/** SQLite does not wait for the lock that this takes, and two programs may be making the history at once. */
function useWal(database: Database): void {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      return void database.pragma('journal_mode = WAL');
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
      pause(10);
    }
  }
}

function migrate(connection: Connection, migrations: readonly string[]): void {
  const { database } = connection;
  connection.write(() => {
    // Another program may have got here first.
    for (const step of migrations.slice(formatOf(database, migrations.length))) database.exec(step);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${migrations.length}`);
  });
}
