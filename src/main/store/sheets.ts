import { createHash } from 'node:crypto';
import { writtenProfile } from '../../shared/model/profileFormat';
import { Refusal } from '../../shared/model/result';
import type { SheetMatch } from '../formats/sheet/match';
import type { History } from './history/history';
import { findSheet } from './history/transfer/findSheet';
import { whyNotSaved } from './sheetLimits';

/** Adds a sheet to the history. One that was brought in before, or saved from a match here, adds nothing. */
export function saveSheet(
  history: History,
  sheet: Omit<SheetMatch, 'warnings'>,
  startedAt: number,
): { id: string; added: boolean } {
  const { setup, log, played } = sheet;
  const known = history.use((connection) => findSheet(connection, played));
  if (known !== undefined) return { id: known, added: false };
  const refusal = whyNotSaved(sheet);
  if (refusal) throw refusal;
  const id = `sheet-${createHash('sha256')
    .update(JSON.stringify([{ ...setup, profile: writtenProfile(setup.profile) }, log]))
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
