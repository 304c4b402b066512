import Sqlite, { type Database } from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { constants, copyFileSync, existsSync, linkSync, rmSync } from 'node:fs';
import { Refusal } from '../../../shared/model/result';
import { makeFolder } from '../writeAtomically';
import { listBackups } from './backups/backupFiles';
import { makeBackup } from './backups/makeBackup';
import { Connection } from './connection';
import { codeOf, damaged, isReadOnly, lost, NEWER } from './failures';
import { flush, historyPath, sizeOf } from './files';
import { ReadOnlyCopy } from './readOnly';
import { APPLICATION_ID, MIGRATIONS } from './schema';

const BUSY_TIMEOUT_MS = 5000;
const SMALLEST_PAGE = 512;
const WAL_LIMIT_BYTES = 16 * 2 ** 20;

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Opens a folder's history, making or upgrading it as needed. One that is damaged or newer is left untouched. */
export function connect(folder: string, migrations: readonly string[] = MIGRATIONS): Connection {
  try {
    return connectInPlace(folder, migrations);
  } catch (error) {
    if (!isReadOnly(error) || !existsSync(historyPath(folder))) throw error;
    return new ReadOnlyCopy(historyPath(folder), (copy) => {
      if (formatOf(copy.database, migrations.length, historyPath(folder)) < migrations.length)
        migrate(copy, migrations);
    });
  }
}

/** The file appears with its tables in it, so an empty file is always a history that was lost, and never a new one. */
export function createDatabase(path: string, migrations: readonly string[]): void {
  const draft = `${path}.${randomUUID()}.part`;
  try {
    const connection = new Connection(new Sqlite(draft));
    try {
      connection.database.pragma('synchronous = OFF');
      migrate(connection, migrations);
    } finally {
      connection.close();
    }
    flush(draft);
    try {
      linkSync(draft, path);
    } catch {
      // Another program got there first, or the disk has no hard links.
      if (!existsSync(path)) copyFileSync(draft, path, constants.COPYFILE_EXCL);
    }
  } finally {
    rmSync(draft, { force: true });
  }
}

function connectInPlace(folder: string, migrations: readonly string[]): Connection {
  const path = historyPath(folder);
  makeFolder(folder);
  inspect(folder, migrations.length);
  if (!existsSync(path)) createDatabase(path, migrations);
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
  if (size === undefined) {
    if (hasWal || listBackups(folder).length > 0) throw lost(path);
    return;
  }
  if (size === 0) throw damaged(path, 'the file is empty');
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
export function formatOf(database: Database, newest: number, path: string = database.name): number {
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
