import { basename } from 'node:path';
import { z } from 'zod';
import type { historyChannels } from '../../../shared/protocol/channels/history';
import {
  JOBS,
  MAX_PAGE_SIZE,
  RESULTS,
  type DamagedMatch,
  type ExportReport,
  type ImportReport,
} from '../../../shared/model/history';
import { setupFields, startSchema } from '../../formats/matchSchema';
import { removeBackup } from '../../store/history/backups/backupFiles';
import { describeBackups } from '../../store/history/backups/contents';
import { setDate, setNote } from '../../store/history/edit';
import { listMatches, listRules } from '../../store/history/list';
import { noteSchema } from '../../store/history/transfer/format';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { whichMatchSchema } from './match';
import { statsFilterSchema } from './stats';
import { desktopOf, type Caller } from '../caller';
import { askWhereToSave } from '../saveAs';

const backupNameSchema = z.string().max(200);

const querySchema = statsFilterSchema.extend({
  search: z.string().max(200).optional(),
  kind: setupFields.kind.optional(),
  result: z.enum(RESULTS).optional(),
  unfinished: z.boolean().optional(),
  after: z.int().min(0).optional(),
  limit: z.int().min(1).max(MAX_PAGE_SIZE).optional(),
});

const KINDS = {
  json: { name: 'Farkle House history', extensions: ['json'] },
  csv: { name: 'Turns, for a spreadsheet', extensions: ['csv'] },
} as const;

/** Tells the windows afterwards, even of work that failed part of the way. */
export async function changing<Value>(
  { matches, notify }: Services,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await work();
  } finally {
    matches.forget();
    notify('history', 'onChanged', null);
  }
}

export function historyHandlers(services: Services): Handlers<typeof historyChannels> {
  const { folder, history, historyJobs: jobs, recovery } = services;
  const { bin, damagedMatches } = recovery;

  async function findDamaged(): Promise<DamagedMatch[]> {
    const known = damagedMatches.knownCount;
    const found = await damagedMatches.find();
    // Figures on show may have counted them.
    if (found.length > known) await changing(services, () => undefined);
    return found;
  }

  async function exportTo(format: keyof typeof KINDS, caller: Caller): Promise<ExportReport | null> {
    const path = await askWhereToSave(caller, {
      title: 'Export the history',
      name: format === 'csv' ? 'Farkle turns' : 'Farkle history',
      kind: KINDS[format],
      alsoEndings: Object.keys(KINDS),
    });
    return path === null ? null : jobs.run('export', path);
  }

  async function importFrom(caller: Caller): Promise<ImportReport | null> {
    const [path] = await desktopOf(caller).chooseFiles({ title: 'Import a history', kind: KINDS.json });
    if (path === undefined) return null;
    const report = await changing(services, () => jobs.run('import', { path, name: basename(path) }));
    void recovery.backUpIfDue();
    return report;
  }

  return {
    list: { input: querySchema, answer: (query) => history.use((connection) => listMatches(connection, query)) },
    rules: { input: z.void(), answer: () => history.use(listRules) },
    profile: { input: whichMatchSchema, answer: ({ id }) => history.load(id).setup.profile },
    setNote: {
      input: whichMatchSchema.extend({ note: noteSchema }),
      answer: ({ id, note }) => changing(services, () => history.use((connection) => setNote(connection, id, note))),
    },
    setDate: {
      input: whichMatchSchema.extend({ startedAt: startSchema }),
      answer: ({ id, startedAt }) => changing(services, () => history.use((open) => setDate(open, id, startedAt))),
    },
    remove: { input: whichMatchSchema, answer: ({ id }) => changing(services, () => bin.remove(id)) },
    putBack: { input: whichMatchSchema, answer: ({ id }) => changing(services, () => bin.putBack(id)) },
    export: {
      input: z.strictObject({ format: z.enum(['json', 'csv']) }),
      answer: ({ format }, caller) => exportTo(format, caller),
    },
    import: { input: z.void(), answer: (_, caller) => importFrom(caller) },
    trouble: { input: z.void(), answer: () => recovery.trouble() },
    backups: { input: z.void(), answer: () => describeBackups(folder) },
    onlyIn: { input: z.strictObject({ name: backupNameSchema }), answer: ({ name }) => jobs.run('compare', name) },
    removeBackup: {
      input: z.strictObject({ name: backupNameSchema }),
      answer: ({ name }) => changing(services, () => removeBackup(folder, name)),
    },
    damaged: { input: z.void(), answer: findDamaged },
    repair: { input: whichMatchSchema, answer: ({ id }) => changing(services, () => jobs.run('repair', id)) },
    backUp: { input: z.void(), answer: () => recovery.backUp('manual') },
    restore: {
      input: z.strictObject({ name: backupNameSchema.nullable() }),
      answer: ({ name }) => changing(services, () => recovery.restore(name)),
    },
    stop: { input: z.strictObject({ job: z.enum(JOBS) }), answer: ({ job }) => jobs.stop(job) },
  };
}
