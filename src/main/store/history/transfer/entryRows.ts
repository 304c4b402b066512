import { z } from 'zod';
import type { LedgerEntry } from '../../../../shared/model/entries';
import { Refusal } from '../../../../shared/model/result';
import { deedSchema } from '../../../formats/entrySchema';
import { readLenientJson } from '../../../formats/json/readLenientJson';
import { playerNameSchema } from '../../../formats/matchSchema';
import { timeSchema } from './format';
import type { Piece } from './splitter';

const exportedEntrySchema = z.strictObject({
  id: z.string().trim().min(1).max(100),
  player: playerNameSchema,
  at: timeSchema,
  deed: deedSchema,
});

/** The export's second list, which only format 2 has. */
export function entriesText(entries: readonly LedgerEntry[]): string {
  const lines = entries.map(({ id, player, at, ...deed }) =>
    JSON.stringify({ id, player, at: new Date(at).toISOString(), deed }),
  );
  return lines.length > 0 ? `,\n"entries": [\n${lines.join(',\n')}\n]` : '';
}

/** No match has this key, and within a text its quotes would be escaped. */
export function isEntry({ text }: Piece): boolean {
  return /"deed"\s*:/.test(text);
}

export function readEntry({ text, line }: Piece, fileName: string): LedgerEntry {
  const read = readLenientJson(text, exportedEntrySchema, '');
  if (!read.ok) {
    const [first = { ...read.error, line: 1 }] = read.error.problems;
    throw new Refusal(first.code, `${fileName}, line ${line + first.line - 1}, an entry: ${first.message}`);
  }
  const { deed, at, ...entry } = read.value;
  return { ...deed, ...entry, at: Date.parse(at) };
}
