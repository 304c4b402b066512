import { statSync } from 'node:fs';
import { join } from 'node:path';

export function historyPath(folder: string): string {
  return join(folder, 'history.sqlite');
}

export function backupsFolder(folder: string): string {
  return join(folder, 'backups');
}

/** Never opens the file: closing a database's file would drop the locks that SQLite holds on it in this process. */
export function sizeOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.size;
}
