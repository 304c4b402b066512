import Sqlite from 'better-sqlite3';
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../../shared/model/result';
import { draftPath, isSound, listBackups, makeBackup, stamp } from './backups';
import { isDamage } from './failures';
import { backupsFolder, flush, historyPath } from './files';
import type { History } from './history';
import { formatOf } from './open';
import { MIGRATIONS } from './schema';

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
  if (!listBackups(folder).some((backup) => backup.name === name)) {
    throw new Refusal('no-such-backup', `There is no backup called ${name}.`);
  }
  const draft = draftPath(folder);
  try {
    copyFileSync(join(backupsFolder(folder), name), draft);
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

/** Restores over a sound history, under SQLite's own locks, since another program may have it open. */
export async function restoreInPlace(history: History, name: string): Promise<void> {
  const draft = checkedCopy(history.folder, name);
  const source = new Sqlite(draft, { readonly: true });
  try {
    history.use(({ database }) => makeBackup(database, history.folder, 'restore', Date.now()));
    history.close();
    await source.backup(historyPath(history.folder));
  } finally {
    source.close();
    rmSync(draft, { force: true });
  }
}

/** Moves a damaged history out of the way, and puts a checked copy, or a new history, in its place. Returns where to. */
export function setAside(history: History, replacement: string | null): string {
  const path = historyPath(history.folder);
  const home = join(history.folder, 'damaged');
  const aside = join(home, `history-${stamp(Date.now())}.sqlite`);
  mkdirSync(home, { recursive: true });
  history.close();
  if (existsSync(`${path}-wal`)) renameSync(`${path}-wal`, `${aside}-wal`);
  renameSync(path, aside);
  rmSync(`${path}-shm`, { force: true });
  if (replacement) renameSync(replacement, path);
  history.use(() => null);
  return aside;
}
