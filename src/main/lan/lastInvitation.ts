import { join } from 'node:path';
import { z } from 'zod';
import { readLenientJson } from '../formats/json/readLenientJson';
import { readLimitedText } from '../store/readLimited';
import { writeAtomically } from '../store/writeAtomically';
import { MOST_GUESTS } from './limits';

/** Long enough for any evening, and too short for last week's guests to walk in. */
const LASTS_MS = 24 * 3600_000;
const MAX_BYTES = 64 * 1024;

const schema = z.object({
  format: z.literal(1),
  savedAt: z.number(),
  secret: z.string().min(22),
  network: z.string(),
  port: z.int().min(1).max(65535),
  hints: z.boolean(),
  seated: z.array(z.object({ number: z.int().min(1), keyHash: z.string(), plays: z.string() })).max(MOST_GUESTS),
});

/** What it takes for phones to find their seats again after a restart. */
export type LastInvitation = Omit<z.infer<typeof schema>, 'format' | 'savedAt'>;

const pathIn = (folder: string): string => join(folder, 'phones.json');

/** Null if there is none, or it is too old or damaged: a new invitation then takes its place. */
export function readLastInvitation(folder: string): LastInvitation | null {
  const text = readLimitedText(pathIn(folder), MAX_BYTES);
  const read = text.ok ? readLenientJson(text.value, schema, pathIn(folder)) : text;
  return read.ok && Math.abs(Date.now() - read.value.savedAt) < LASTS_MS ? read.value : null;
}

export function saveLastInvitation(folder: string, invitation: LastInvitation): void {
  writeAtomically(pathIn(folder), `${JSON.stringify({ format: 1, savedAt: Date.now(), ...invitation }, null, 2)}\n`);
}
