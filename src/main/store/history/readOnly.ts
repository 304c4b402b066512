import Sqlite from 'better-sqlite3';
import { accessSync, chmodSync, constants, copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Connection } from './connection';

function looksWritable(path: string): boolean {
  try {
    for (const each of [path, dirname(path)]) accessSync(each, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function openTemporaryCopy(path: string): Sqlite.Database {
  const folder = mkdtempSync(join(tmpdir(), 'farkle-house-'));
  const copy = join(folder, basename(path));
  try {
    for (const ending of ['', '-wal'].filter((each) => existsSync(path + each))) {
      copyFileSync(path + ending, copy + ending);
      chmodSync(copy + ending, 0o600);
    }
    return new Sqlite(copy);
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

/**
 * SQLite cannot even read a database with a write-ahead log unless it may make files beside it. So the history of a
 * read-only folder is read from a temporary copy, which refuses every change.
 */
export class ReadOnlyCopy extends Connection {
  readonly #original: string;
  readonly #lookedWritable: boolean;

  /** `prepare` may still write, to upgrade the copy. */
  constructor(original: string, prepare: (copy: Connection) => void) {
    super(openTemporaryCopy(original));
    this.#original = original;
    this.#lookedWritable = looksWritable(original);
    try {
      prepare(this);
      this.database.pragma('query_only = ON');
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** The user has allowed writing since the copy was made. */
  get isOutdated(): boolean {
    return !this.#lookedWritable && looksWritable(this.#original);
  }

  override close(): void {
    super.close();
    rmSync(dirname(this.database.name), { recursive: true, force: true });
  }
}
