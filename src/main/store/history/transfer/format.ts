import { z } from 'zod';
import { LATEST_START, MAX_NOTE_LENGTH } from '../../../../shared/model/history';
import type { LogEntry } from '../../../../shared/model/match';
import { writtenProfile } from '../../../../shared/model/profileFormat';
import { logEntrySchema, matchIdSchema, setupFields } from '../../../formats/matchSchema';
import type { Connection } from '../connection';
import type { StoredMatch } from '../load';

export const CONTENT = 'farkle-house-history';

/** Each finds something that format 1 cannot hold. Other new moves come only with a badge or with newer rules. */
const BEYOND_FORMAT_1 = [
  'SELECT 1 FROM entries',
  'SELECT 1 FROM seats WHERE badge IS NOT NULL OR members IS NOT NULL',
  `SELECT 1 FROM rules WHERE json NOT LIKE '{"format":1,%' AND EXISTS (SELECT 1 FROM matches WHERE rules = rules.id)`,
  `SELECT 1 FROM matches JOIN log ON match = matches.key, json_tree(iif(json_valid(entries), entries, '[]')) AS entry
   WHERE kind = 'real' AND entry.type = 'object' AND (value ->> 'type' = 'adjust'
     OR value ->> 'type' = 'total' AND coalesce(value -> 'dice', value -> 'lost') IS NOT NULL)`,
];

/** The lowest that holds this history, so that a plain one still opens in an older app. */
export function exportFormatOf(connection: Connection): 1 | 2 {
  return BEYOND_FORMAT_1.some((sql) => connection.value(sql) !== undefined) ? 2 : 1;
}

export const noteSchema = z.string().trim().max(MAX_NOTE_LENGTH);

/** Other tools write 2025/12/31 19:30:00+0100. With the year first, that can only mean one thing. */
function asIsoTime(time: string): string {
  return time.replace(/^(\d{4})[-/.](\d\d)[-/.](\d\d)[T ]/, '$1-$2-$3T').replace(/ ?([+-]\d\d):?(\d\d)$/, '$1:$2');
}

export const timeSchema = z
  .string()
  .trim()
  .toUpperCase()
  .overwrite(asIsoTime)
  .pipe(
    z.iso.datetime({
      offset: true,
      error: 'must be a time with its zone, written like "2025-12-31T19:30:00Z".',
      abort: true,
    }),
  )
  .refine(
    (time) => Date.parse(time) >= 0 && Date.parse(time) < LATEST_START,
    'must be between the years 1970 and 2199.',
  );

export const exportedMatchSchema = z.strictObject({
  id: z.string().trim().pipe(matchIdSchema),
  startedAt: timeSchema,
  note: noteSchema.default(''),
  ...setupFields,
  log: z.array(logEntrySchema),
});

/** The file without its matches, which are read one at a time. */
export const envelopeSchema = z.strictObject({
  content: z.literal(CONTENT),
  format: z.literal([1, 2]),
  matches: z.array(z.never()),
  entries: z.array(z.never()).optional(),
});

export type ExportedMatch = Omit<z.output<typeof exportedMatchSchema>, 'seats' | 'log'> & {
  seats: StoredMatch['setup']['seats'];
  log: readonly LogEntry[];
};

export function toExported({ id, startedAt, note, setup: { kind, profile, seats }, log }: StoredMatch): object {
  return { id, startedAt: new Date(startedAt).toISOString(), note, kind, seats, profile: writtenProfile(profile), log };
}

export function fromExported({ id, startedAt, note, kind, profile, seats, log }: ExportedMatch): StoredMatch {
  return { id, startedAt: Date.parse(startedAt), note, setup: { kind, profile, seats }, log };
}
