import { basename } from 'node:path';
import { z } from 'zod';
import { MAX_POINTS } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import { ENCODINGS, LAYOUTS, MARKS, MAX_SHEET_BYTES, type Encoding } from '../../../shared/model/sheet';
import type { sheetsChannels } from '../../../shared/protocol/channels/scorer';
import { startSchema } from '../../formats/matchSchema';
import { playableProfileSchema } from '../../formats/profile';
import { decodeTable } from '../../formats/table/encoding';
import { localSeparator } from '../../formats/table/separator';
import { isWorkbook } from '../../formats/table/table';
import { replay } from '../../game/match/replay';
import { scorerViewOf } from '../../game/realDice/view';
import type { PlayedMatch } from '../../store/history/history';
import { readLimited } from '../../store/readLimited';
import { saveSheet } from '../../store/sheets';
import { TaskThread } from '../../workers/TaskThread';
import { desktopOf, type Caller } from '../caller';
import type { Handlers } from '../handler';
import { saveAs } from '../saveAs';
import type { Services } from '../services';
import spawn from '../sheets/sheet.worker?nodeWorker';
import type { SheetTasks } from '../sheets/tasks';
import { whichMatchSchema } from './match';

const SHEETS = { name: 'Score sheets', extensions: ['csv', 'tsv', 'txt', 'md', 'xlsx', 'ods'] } as const;

const base64Schema = z.string().max(4 * Math.ceil(MAX_SHEET_BYTES / 3));

const markSchema = z.strictObject({ line: z.string().max(8), as: z.enum(MARKS), table: z.int().min(0).optional() });

const sourceSchema = z.strictObject({
  text: z.string().max(MAX_SHEET_BYTES),
  base64: base64Schema.optional(),
  profile: playableProfileSchema,
  totals: z.boolean().optional(),
  layout: z.enum(LAYOUTS).optional(),
  game: z.int().min(1).optional(),
  encoding: z.enum(Object.keys(ENCODINGS) as Encoding[]).optional(),
  target: z.int().min(1).max(MAX_POINTS).optional(),
  marks: z.array(markSchema).max(1000).optional(),
});

export async function saveCsv({ record, played }: PlayedMatch, caller: Caller): Promise<string | null> {
  const day = new Date(record.startedAt).toLocaleDateString('sv');
  const name = `Farkle ${day}`;
  const { writeSheet } = await import('../../formats/sheet/write');
  const kind = { name: 'Score sheet', extensions: ['csv'] } as const;
  const write = (): string => writeSheet(played, { separator: localSeparator(process.env), day });
  return saveAs(caller, { title: 'Save the score sheet', name, kind }, write);
}

export function sheetsHandlers({ history, matches, notify }: Services): Handlers<typeof sheetsChannels> {
  const thread = new TaskThread<SheetTasks>(() => spawn({}));
  return {
    open: {
      input: whichMatchSchema,
      answer({ id }) {
        const { record, played } = matches.open(id);
        // The hand could give away a secret set.
        return { ...scorerViewOf(record, played), hand: null };
      },
    },
    pick: {
      input: z.void(),
      async answer(_, caller) {
        const [path] = await desktopOf(caller).chooseFiles({ title: 'Open a score sheet', kind: SHEETS });
        if (path === undefined) return null;
        const bytes = orRefuse(readLimited(path, MAX_SHEET_BYTES, basename(path)));
        return {
          name: basename(path),
          text: isWorkbook(bytes) ? '' : decodeTable(bytes).text,
          base64: bytes.toString('base64'),
        };
      },
    },
    decode: {
      input: z.strictObject({ base64: base64Schema }),
      answer: ({ base64 }) => decodeTable(Buffer.from(base64, 'base64')).text,
    },
    preview: { input: sourceSchema, answer: (source) => thread.run('preview', source) },
    examine: {
      input: sourceSchema,
      answer: (source, { jobs }) => thread.run('examine', source, { signal: jobs.replace('sheet') }),
    },
    save: {
      input: sourceSchema.extend({ startedAt: startSchema }),
      async answer({ startedAt, ...source }) {
        const { setup, log } = await thread.run('match', source);
        const saved = saveSheet(history, { setup, log, played: orRefuse(replay(setup, log)) }, startedAt);
        notify('history', 'onChanged', null);
        return saved;
      },
    },
  };
}
