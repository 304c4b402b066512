import type { Database } from 'better-sqlite3';
import { rmSync, statSync } from 'node:fs';
import type { Backup } from '../../../../shared/model/history';
import { moveFile } from '../../writeAtomically';
import { damaged } from '../failures';
import type { History } from '../history';
import { flush, historyPath, sizeOf } from '../files';
import { backupPath, draftPath, freeName, isSound, listBackups } from './backupFiles';
import { rotate } from './rotation';

/** Whether today, by the calendar, has no daily backup yet, and the history has changed since the last. */
export function isBackupDue(folder: string, now: number): boolean {
  // One from the future, after the clock was put back, must not hold up the rest.
  const latest = listBackups(folder).find(({ reason, madeAt }) => reason === 'daily' && madeAt <= now)?.madeAt ?? 0;
  if (new Date(latest).toDateString() === new Date(now).toDateString()) return false;
  const changed = (path: string): boolean => Boolean(sizeOf(path)) && statSync(path).mtimeMs > latest;
  return [historyPath(folder), `${historyPath(folder)}-wal`].some(changed);
}

/** The same, for a history that can be opened. One with no match needs no backup. */
export function needsDailyBackup(history: History, now: number): boolean {
  return isBackupDue(history.folder, now) && history.use((open) => open.value('SELECT 1 FROM matches')) !== undefined;
}

/** A copy gets its name only once it is whole and sound. It removes no older one. */
export function addBackup(database: Database, folder: string, reason: Backup['reason'], now: number): string {
  const draft = draftPath(folder);
  try {
    database.prepare('VACUUM INTO ?').run(draft);
    if (!isSound(draft)) throw damaged(database.name, 'a copy of it failed its check');
    flush(draft);
    const name = freeName(folder, reason, now);
    moveFile(draft, backupPath(folder, name));
    return name;
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Returns the new backup's name. */
export function makeBackup(database: Database, folder: string, reason: Backup['reason'], now: number): string {
  const name = addBackup(database, folder, reason, now);
  rotate(folder, name);
  return name;
}
