import { basename } from 'node:path';
import { z } from 'zod';
import type { sheetsChannels, SheetSource } from '../../../shared/protocol/channels/scorer';
import { orRefuse } from '../../../shared/model/result';
import { MAX_SHEET_BYTES } from '../../../shared/model/scorer';
import { playableProfileSchema } from '../../formats/profile';
import { decodeText } from '../../formats/json/decodeText';
import { headlineOf } from '../../game/realDice/words';
import type { SheetMatch } from '../../formats/sheet/read';
import { viewOf } from '../../game/view/view';
import { readLimitedText } from '../../store/readLimited';
import { MOST_SAVED_ROWS, saveSheet } from '../../store/sheets';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { desktopOf } from '../caller';

const LATEST_DATE = Date.UTC(9999, 11, 31);

const sourceSchema = z.strictObject({
  text: z.string().max(MAX_SHEET_BYTES),
  profile: playableProfileSchema,
  totals: z.boolean(),
});

async function read({ text, profile, totals }: SheetSource): Promise<SheetMatch> {
  const { readSheet } = await import('../../formats/sheet/read');
  return orRefuse(readSheet(text, profile, { totals, mostRows: MOST_SAVED_ROWS }));
}

export function sheetsHandlers({ history, notify }: Services): Handlers<typeof sheetsChannels> {
  return {
    pick: {
      input: z.void(),
      async answer(_, caller) {
        const kind = { name: 'Score sheets', extensions: ['csv', 'tsv', 'txt'] } as const;
        const [path] = await desktopOf(caller).chooseFiles({ title: 'Open a score sheet', kind });
        if (path === undefined) return null;
        return { name: basename(path), text: orRefuse(readLimitedText(path, MAX_SHEET_BYTES, basename(path))) };
      },
    },
    decode: {
      input: z.strictObject({ base64: z.string().max(4 * Math.ceil(MAX_SHEET_BYTES / 3)) }),
      answer: ({ base64 }) => decodeText(Buffer.from(base64, 'base64')),
    },
    preview: {
      input: sourceSchema,
      async answer(source) {
        const { played, log, warnings } = await read(source);
        return { match: viewOf('preview', log.length, played), headline: headlineOf(played.state), warnings };
      },
    },
    save: {
      input: sourceSchema.extend({ startedAt: z.int().min(0).max(LATEST_DATE) }),
      async answer({ startedAt, ...source }) {
        const saved = saveSheet(history, await read(source), startedAt);
        notify('history', 'onChanged', null);
        return saved;
      },
    },
  };
}
