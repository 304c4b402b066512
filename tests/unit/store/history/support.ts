import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openHistory, type History } from '../../../../src/main/store/history/history';
import { Refusal } from '../../../../src/shared/result';

export function freshFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'farkle-history-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function freshHistory(folder = freshFolder()): History {
  const history = openHistory(folder);
  onTestFinished(() => history.close());
  return history;
}

export function refusalOf(work: () => unknown): Refusal {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('Nothing was refused.');
}
