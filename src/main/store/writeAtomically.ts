import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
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

/** On Windows a virus scanner or the indexer holds a fresh file for a moment. The waits come to about a second. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const WAITS_MS = [10, 20, 40, 80, 160, 320, 400];

/** Makes a folder and those above it. On Windows `mkdirSync` alone throws for a drive's root, though it exists. */
export function makeFolder(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) mkdirSync(path, { recursive: true });
}

/** `renameSync`, which on Windows waits for another program to let go of the file. */
export function moveFile(from: string, to: string): void {
  for (const wait of process.platform === 'win32' ? WAITS_MS : []) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  renameSync(from, to);
}

/**
 * After a failure or a stop the file is the old one or the new one, and no draft is left. Long content is a function
 * that writes it piece by piece, and may throw to stop.
 */
export function writeAtomically(
  path: string,
  content: string | Uint8Array | ((write: (piece: string) => void) => void),
): void {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    makeFolder(dirname(path));
    const file = openSync(draft, 'wx');
    try {
      try {
        if (typeof content === 'function') content((piece) => writeFileSync(file, piece));
        else writeFileSync(file, content);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      moveFile(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    // What the content itself throws is no fault of the file.
    throw error instanceof Error && 'syscall' in error ? notSaved(path, error) : error;
  }
}

export function notSaved(path: string, error: unknown): Refusal {
  const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new Refusal('not-saved', `${path} could not be saved: ${reason}.`, { cause: error });
}
