import { messageOf, Refusal } from '../../../shared/model/result';

export const DAMAGED = 'history-damaged';
export const MATCH_DAMAGED = 'match-damaged';
export const NEWER = 'history-newer';

export function damaged(path: string, why: string, cause?: unknown): Refusal {
  const advice = 'It has not been changed. Open History in the app to set it aside and restore a backup.';
  return new Refusal(DAMAGED, `The match history, ${path}, is damaged: ${why}. ${advice}`, { cause });
}

export function busy(path: string, cause?: unknown): Refusal {
  return new Refusal('history-busy', `Another program is keeping ${path} busy. Try again in a moment.`, { cause });
}

/** A history that was here once is gone. It is mended in the same way as a damaged one. */
export function lost(path: string): Refusal {
  const advice = 'Open History in the app to restore a backup, or to begin a new history.';
  return new Refusal(DAMAGED, `The match history, ${path}, is missing, though this folder has had one. ${advice}`);
}

/** One match is damaged, in a database that may be sound. */
export class MatchDamage extends Refusal {
  readonly why: string;

  constructor(id: string, why: string, cause?: unknown) {
    const advice = 'History › Export and backups can repair it from a backup that has it.';
    super(MATCH_DAMAGED, `Match ${id} is damaged: ${why}. ${advice}`, { cause });
    this.why = why;
  }
}

export function noSuchMatch(id: string): Refusal {
  return new Refusal('no-such-match', `There is no match ${id} in the history. It may have been deleted.`);
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function isReadOnly(error: unknown): boolean {
  return /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/.test(codeOf(error));
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/.test(codeOf(error)) || codeOf(error) === DAMAGED;
}

/** Words a failure of SQLite or of the disk for the user. Any other error is a fault of ours, and stays as it is. */
export function explained(error: unknown, path: string): unknown {
  if (error instanceof Refusal) return error;
  const code = codeOf(error);
  const refusal = (kind: string, message: string): Refusal => new Refusal(kind, message, { cause: error });
  if (isDamage(error)) return damaged(path, 'part of it cannot be read', error);
  if (/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/.test(code)) {
    return refusal('disk-full', `The disk is full, so ${path} cannot be written. Free some space and try again.`);
  }
  if (isReadOnly(error)) {
    const advice = 'Allow writing there and try again.';
    return refusal('read-only', `${path} cannot be written: it or its folder is read-only. ${advice}`);
  }
  if (/^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(code)) return busy(path, error);
  if (/^(SQLITE_IOERR|EIO|EFBIG)/.test(code)) {
    return refusal('disk-error', `The disk would not read or write ${path}. It may be full, or failing.`);
  }
  if (code === 'ENOENT') return refusal('no-such-folder', `${path} cannot be written: its folder does not exist.`);
  if (/^E[A-Z]+$/.test(code)) return refusal('disk-error', `${path} cannot be used: ${messageOf(error)}.`);
  return error;
}
