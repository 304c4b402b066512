import Sqlite from 'better-sqlite3';
import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Refusal } from '../../../shared/model/result';
import { makeFolder, moveFile } from '../writeAtomically';
import { draftPath, existingBackup, isSound } from './backups/backupFiles';
import { addBackup } from './backups/makeBackup';
import { rotate } from './backups/rotation';
import { busy, isDamage } from './failures';
import { damagedFolder, flush, historyPath, stamp } from './files';
import type { History } from './history';
import { createDatabase, formatOf } from './open';
import { MIGRATIONS } from './schema';

const TRIES_FOR_THE_LOCK = 40;
const BETWEEN_TRIES_MS = 50;
const PAGES_IN_A_STEP = 1000;

/** Reads every page, so it is slow on a large history. */
export function isDamaged(history: History): boolean {
  // SQLite checks the search index as this connection last saw it, and takes others' changes since for damage.
  history.close();
  try {
    return history.use(({ database }) => database.pragma('quick_check(1)', { simple: true })) !== 'ok';
  } catch (error) {
    if (isDamage(error)) return true;
    throw error;
  }
}

/** A copy of a backup that is known to be usable. The caller moves or removes it. */
export function checkedCopy(folder: string, name: string): string {
  const backup = existingBackup(folder, name);
  const draft = draftPath(folder);
  try {
    copyFileSync(backup, draft);
    flush(draft);
    if (!isSound(draft) || formatAt(draft) === 0) throw new Refusal('bad-backup', 'it is damaged');
    return draft;
  } catch (error) {
    rmSync(draft, { force: true });
    if (!(error instanceof Refusal)) throw error;
    const why = error.code === 'history-newer' ? 'is from a newer Farkle House' : 'is damaged';
    throw new Refusal('bad-backup', `The backup ${name} ${why}. Nothing was changed. Try another.`);
  }
}

function formatAt(path: string): number {
  const database = new Sqlite(path, { readonly: true });
  try {
    return formatOf(database, MIGRATIONS.length);
  } finally {
    database.close();
  }
}

/** Copies `source` over the history, and returns the name of the backup made first. Null if the lock was not free. */
async function copyOver(history: History, source: Sqlite.Database): Promise<string | null> {
  let undo: string | null = null;
  const { totalPages, remainingPages } = await source.backup(historyPath(history.folder), {
    // By its first call SQLite holds the lock and has written nothing, so no move can fall between the two copies.
    progress() {
      undo ??= history.use(({ database }) => addBackup(database, history.folder, 'restore', Date.now()));
      return PAGES_IN_A_STEP;
    },
  });
  // Where another program is writing, the library reports success with no pages copied.
  return remainingPages === 0 && totalPages === source.pragma('page_count', { simple: true }) ? undo : null;
}

/** Restores over a sound history, under SQLite's own locks, since another program may have it open. */
export async function restoreInPlace(history: History, name: string): Promise<void> {
  const draft = checkedCopy(history.folder, name);
  const source = new Sqlite(draft, { readonly: true });
  try {
    for (let tries = 0; tries < TRIES_FOR_THE_LOCK; tries++) {
      const undo = await copyOver(history, source);
      if (undo) return rotate(history.folder, undo);
      await setTimeout(BETWEEN_TRIES_MS);
    }
    const { code, message } = busy(historyPath(history.folder));
    throw new Refusal(code, `Nothing was restored. ${message}`);
  } finally {
    history.close();
    source.close();
    rmSync(draft, { force: true });
  }
}

/**
 * Moves a damaged history out of the way, and puts a checked copy, or a new history, in its place.
 * Returns where to, or null if there was no file to move.
 */
export function setAside(history: History, replacement: string | null): string | null {
  const path = historyPath(history.folder);
  const aside = join(damagedFolder(history.folder), `history-${stamp(Date.now())}.sqlite`);
  history.close();
  for (const ending of ['-wal', ''].filter((each) => existsSync(path + each))) {
    makeFolder(damagedFolder(history.folder));
    moveFile(path + ending, aside + ending);
  }
  rmSync(`${path}-shm`, { force: true });
  if (replacement) moveFile(replacement, path);
  else createDatabase(path, MIGRATIONS);
  history.use(() => null);
  return existsSync(aside) ? aside : null;
}
