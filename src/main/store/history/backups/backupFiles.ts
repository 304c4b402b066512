import Sqlite from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BACKUP_REASONS, type Backup } from '../../../../shared/model/history';
import { Refusal } from '../../../../shared/model/result';
import { makeFolder } from '../../writeAtomically';
import { Connection } from '../connection';
import { codeOf } from '../failures';
import { backupsFolder, sizeOf, stamp } from '../files';

const ABANDONED_AFTER_MS = 86_400_000;
const NAME = /^history-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z-([a-z]+)\.sqlite$/;

export function backupPath(folder: string, name: string): string {
  return join(backupsFolder(folder), name);
}

/** A name that no backup has yet. */
export function freeName(folder: string, reason: Backup['reason'], now: number): string {
  const name = `history-${stamp(now)}-${reason}.sqlite`;
  return existsSync(backupPath(folder, name)) ? freeName(folder, reason, now + 1) : name;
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

/** The path of a backup whose name came from a user. */
export function existingBackup(folder: string, name: string): string {
  if (listBackups(folder).some((backup) => backup.name === name)) return backupPath(folder, name);
  throw new Refusal('no-such-backup', `There is no backup called ${name}.`);
}

export function removeBackup(folder: string, name: string): void {
  rmSync(existingBackup(folder, name));
}

/** What `read` finds in a copy of the history, or undefined if SQLite cannot read that far. */
export function readCopy<Value>(path: string, read: (copy: Connection) => Value): Value | undefined {
  let copy: Connection | undefined;
  try {
    return read((copy = new Connection(new Sqlite(path, { readonly: true }))));
  } catch (error) {
    if (codeOf(error).startsWith('SQLITE')) return undefined;
    throw error;
  } finally {
    copy?.close();
  }
}

export function isSound(path: string): boolean {
  return readCopy(path, ({ database }) => database.pragma('quick_check(1)', { simple: true })) === 'ok';
}

/** A place for a copy in the making. Those that a crash left behind are cleared away. */
export function draftPath(folder: string): string {
  const home = backupsFolder(folder);
  makeFolder(home);
  for (const name of readdirSync(home).filter((other) => other.includes('.part'))) {
    const written = statSync(join(home, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > ABANDONED_AFTER_MS) rmSync(join(home, name), { force: true });
  }
  return join(home, `${randomUUID()}.part`);
}
