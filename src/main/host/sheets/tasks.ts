import { orRefuse } from '../../../shared/model/result';
import type { SheetPreview, SheetReport } from '../../../shared/model/sheet';
import type { SheetSource } from '../../../shared/protocol/channels/scorer';
import type { SheetMatch } from '../../formats/sheet/match';
import { examineSheet, type SheetOutcome } from '../../formats/sheet/read';
import { sourceOf } from '../../formats/table/readTables';
import { headlineOf } from '../../game/realDice/words';
import { viewOf } from '../../game/view/view';
import { whyNotSaved, whyTooLong } from '../../store/sheetLimits';

async function examine({ text, base64, profile, ...choices }: SheetSource): Promise<SheetOutcome> {
  return examineSheet(base64 === undefined ? text : await sourceOf(Buffer.from(base64, 'base64')), profile, choices);
}

async function matchIn(source: SheetSource): Promise<SheetMatch> {
  const match = orRefuse((await examine(source)).match);
  const tooLong = whyTooLong(match);
  if (tooLong) throw tooLong;
  return match;
}

function previewOf({ played, log, warnings }: SheetMatch): SheetPreview {
  return { match: viewOf('preview', log.length, played), headline: headlineOf(played.state), warnings };
}

function reportOf({ match, dayWarning, ...found }: SheetOutcome): SheetReport {
  if (!match.ok) return { ...found, preview: null, problem: match.error };
  const refusal = whyNotSaved(match.value);
  if (refusal) return { ...found, preview: null, problem: { code: refusal.code, message: refusal.message } };
  const preview = previewOf(match.value);
  return {
    ...found,
    preview: { ...preview, warnings: [...(dayWarning ? [dayWarning] : []), ...preview.warnings] },
    problem: null,
  };
}

/** A large workbook takes seconds to read, so all of this runs in a worker. */
export const tasks = {
  examine: async (source: SheetSource) => reportOf(await examine(source)),
  preview: async (source: SheetSource) => previewOf(await matchIn(source)),
  match: (source: SheetSource) => matchIn(source).then(({ setup, log }) => ({ setup, log })),
};

export type SheetTasks = typeof tasks;
