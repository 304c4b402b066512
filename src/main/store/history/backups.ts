import Sqlite, { type Database } from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BACKUP_REASONS, type Backup } from '../../../shared/history';
import { damaged } from './failures';
import { backupsFolder, sizeOf } from './files';

/** Each reason rotates by itself, so that daily copies never push out the one from before an upgrade. */
const KEPT: Record<Backup['reason'], number> = { daily: 7, manual: 5, upgrade: 3, restore: 3 };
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

/** A copy gets its name only once it is whole and sound, so that a bad one never takes a good one's place. */
export function makeBackup(database: Database, folder: string, reason: Backup['reason'], now: number): string {
  const home = backupsFolder(folder);
  const name = `history-${stamp(now)}-${reason}.sqlite`;
  const draft = join(home, `${randomUUID()}.part`);
  mkdirSync(home, { recursive: true });
  try {
    database.prepare('VACUUM INTO ?').run(draft);
    if (!isSound(draft)) throw damaged(database.name, 'a copy of it failed its check');
    const file = openSync(draft, 'r+');
    try {
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, join(home, name));
  } finally {
    rmSync(draft, { force: true });
  }
  const others = listBackups(folder).filter((backup) => backup.reason === reason && backup.name !== name);
  for (const old of others.slice(KEPT[reason] - 1)) rmSync(join(home, old.name), { force: true });
  return name;
}

function isSound(path: string): boolean {
  const copy = new Sqlite(path, { readonly: true });
  try {
    return copy.pragma('quick_check(1)', { simple: true }) === 'ok';
  } finally {
    copy.close();
  }
}
