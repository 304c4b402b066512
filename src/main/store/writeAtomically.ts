import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, Refusal } from '../../shared/model/result';

const REASONS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the folder is read-only',
  EACCES: 'you do not have permission to write there',
  EPERM: 'you do not have permission to write there',
  EISDIR: 'a folder has that name',
};

/** After a crash or a failure the file is the old one or the new one, never a part of either. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, content, { flush: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw notSaved(path, error);
  }
}

export function notSaved(path: string, error: unknown): Refusal {
  const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new Refusal('not-saved', `${path} could not be saved: ${reason}.`, { cause: error });
}
