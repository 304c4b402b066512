import Sqlite, { type Database } from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BACKUP_REASONS, type Backup } from '../../../shared/model/history';
import { damaged, isDamage } from './failures';
import { backupsFolder, flush, historyPath, sizeOf } from './files';

/** Each reason rotates by itself, so that daily copies never push out the one from before an upgrade. */
const KEPT: Record<Backup['reason'], number> = { daily: 7, manual: 5, upgrade: 3, restore: 3 };
const DAY_MS = 86_400_000;
const NAME = /^history-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z-([a-z]+)\.sqlite$/;

/** A moment as part of a file's name. */
export function stamp(time: number): string {
  return new Date(time).toISOString().replace(/[:.]/g, '-');
}

/** Newest first. */
export function listBackups(folder: string): Backup[] {
  const home = backupsFolder(folder);
  return (existsSync(home) ? readdirSync(home) : [])
    .flatMap((name) => {
      const [, hour, minute, second, milli, word] = NAME.exec(name) ?? [];
      const reason = BACKUP_REASONS.find((known) => known === word);
      const madeAt = Date.parse(`${hour}:${minute}:${second}.${milli}Z`);
      return reason && madeAt ? [{ name, reason, madeAt, bytes: sizeOf(join(home, name)) ?? 0 }] : [];
    })
    .sort((a, b) => b.madeAt - a.madeAt);
}

/** Whether the history has changed since a backup that is at least a day old, or has none. */
export function isBackupDue(folder: string, now: number): boolean {
  // One from the future, after the clock was put back, must not hold up the rest.
  const latest = listBackups(folder).find(({ madeAt }) => madeAt <= now)?.madeAt ?? 0;
  const changed = (path: string): boolean => Boolean(sizeOf(path)) && statSync(path).mtimeMs > latest;
  return now - latest >= DAY_MS && [historyPath(folder), `${historyPath(folder)}-wal`].some(changed);
}

/** A place for a copy in the making. Those that a crash left behind are cleared away. */
export function draftPath(folder: string): string {
  const home = backupsFolder(folder);
  mkdirSync(home, { recursive: true });
  for (const name of readdirSync(home).filter((other) => other.includes('.part'))) {
    const written = statSync(join(home, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > DAY_MS) rmSync(join(home, name), { force: true });
  }
  return join(home, `${randomUUID()}.part`);
}

/** A copy gets its name only once it is whole and sound, so that a bad one never takes a good one's place. */
export function makeBackup(database: Database, folder: string, reason: Backup['reason'], now: number): string {
  const home = backupsFolder(folder);
  const name = `history-${stamp(now)}-${reason}.sqlite`;
  const draft = draftPath(folder);
  try {
    database.prepare('VACUUM INTO ?').run(draft);
    if (!isSound(draft)) throw damaged(database.name, 'a copy of it failed its check');
    flush(draft);
    renameSync(draft, join(home, name));
  } finally {
    rmSync(draft, { force: true });
  }
  const others = listBackups(folder).filter((backup) => backup.reason === reason && backup.name !== name);
  for (const old of others.slice(KEPT[reason] - 1)) rmSync(join(home, old.name), { force: true });
  return name;
}

export function isSound(path: string): boolean {
  const copy = new Sqlite(path, { readonly: true });
  try {
    return copy.pragma('quick_check(1)', { simple: true }) === 'ok';
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  } finally {
    copy.close();
  }
}
