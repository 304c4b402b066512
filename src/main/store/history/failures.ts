import { messageOf, Refusal } from '../../../shared/model/result';

export const DAMAGED = 'history-damaged';
export const NEWER = 'history-newer';

export function damaged(path: string, why: string, cause?: unknown): Refusal {
  const advice = 'It has not been changed. Open History in the app to set it aside and restore a backup.';
  return new Refusal(DAMAGED, `The match history, ${path}, is damaged: ${why}. ${advice}`, { cause });
}

export function noSuchMatch(id: string): Refusal {
  return new Refusal('no-such-match', `There is no match ${id} in the history. It may have been deleted.`);
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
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
  if (/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/.test(code)) {
    const advice = 'Allow writing there and try again.';
    return refusal('read-only', `${path} cannot be written: it or its folder is read-only. ${advice}`);
  }
  if (/^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(code)) {
    return refusal('history-busy', `Another program is keeping ${path} busy. Try again in a moment.`);
  }
  if (/^(SQLITE_IOERR|EIO|EFBIG)/.test(code)) {
    return refusal('disk-error', `The disk would not read or write ${path}. It may be full, or failing.`);
  }
  if (code === 'ENOENT') return refusal('no-such-folder', `${path} cannot be written: its folder does not exist.`);
  if (/^E[A-Z]+$/.test(code)) return refusal('disk-error', `${path} cannot be used: ${messageOf(error)}.`);
  return error;
}
