import { closeSync, fsyncSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';

export function historyPath(folder: string): string {
  return join(folder, 'history.sqlite');
}

export function backupsFolder(folder: string): string {
  return join(folder, 'backups');
}

export function damagedFolder(folder: string): string {
  return join(folder, 'damaged');
}

/** A moment as part of a file's name. */
export function stamp(time: number): string {
  return new Date(time).toISOString().replace(/[:.]/g, '-');
}

/** Never opens the file: closing a database's file would drop the locks that SQLite holds on it in this process. */
export function sizeOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.size;
}

/** Waits until a file is on the disk. It must not be an open database. */
export function flush(path: string): void {
  const file = openSync(path, 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
