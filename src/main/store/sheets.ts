import { createHash } from 'node:crypto';
import { Refusal } from '../../shared/model/result';
import type { Sheet } from '../formats/sheet/read';
import type { History } from './history/history';

/** Far more than any evening, and few enough that the window shows the match at once. */
export const MOST_SAVED_ROWS = 1000;

/** Adds a sheet to the history. Its id comes from what it says, so bringing it in again adds nothing. */
export function saveSheet(
  history: History,
  { setup, log, played }: Sheet,
  startedAt: number,
): { id: string; added: boolean } {
  const id = `sheet-${createHash('sha256')
    .update(JSON.stringify([setup, log]))
    .digest('hex')
    .slice(0, 32)}`;
  try {
    history.create({ id, startedAt, setup, log }, played);
    return { id, added: true };
  } catch (error) {
    if (error instanceof Refusal && error.code === 'match-exists') return { id, added: false };
    throw error;
  }
}
