import { app, dialog, type BrowserWindow } from 'electron';
import { existsSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { z } from 'zod';
import type { historyChannels } from '../../../shared/protocol/channels/history';
import { JOBS, MAX_PAGE_SIZE, RESULTS, type ExportReport, type ImportReport } from '../../../shared/model/history';
import { Refusal } from '../../../shared/model/result';
import { setupFields } from '../../formats/matchSchema';
import { listBackups } from '../../store/history/backups';
import { deleteMatch, putBack, setNote } from '../../store/history/edit';
import { listMatches, listRules } from '../../store/history/list';
import type { StoredMatch } from '../../store/history/load';
import { noteSchema } from '../../store/history/transfer/format';
import { notify, type Handlers } from '../../desktop/ipc';
import type { Services } from '../services';
import { whichMatchSchema } from './match';
import { statsFilterSchema } from './stats';

const REMOVALS_KEPT = 50;

const querySchema = statsFilterSchema.extend({
  search: z.string().max(200).optional(),
  kind: setupFields.kind.optional(),
  result: z.enum(RESULTS).optional(),
  unfinished: z.boolean().optional(),
  after: z.int().min(0).optional(),
  limit: z.int().min(1).max(MAX_PAGE_SIZE).optional(),
});

const FILTERS = {
  json: { name: 'Farkle House history', extensions: ['json'] },
  csv: { name: 'Turns, for a spreadsheet', extensions: ['csv'] },
};

/** Tells the windows afterwards, even of work that failed part of the way. */
export async function changing<Value>({ matches }: Services, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } finally {
    matches.forget();
    notify('history', 'onChanged', null);
  }
}

export function historyHandlers(services: Services): Handlers<typeof historyChannels> {
  const { folder, history, historyJobs: jobs, upkeep } = services;
  let removed: StoredMatch[] = [];

  function remove(id: string): void {
    removed = [history.use((connection) => deleteMatch(connection, id)), ...removed].slice(0, REMOVALS_KEPT);
  }

  function undoRemoval(id: string): void {
    const match = removed.find((other) => other.id === id);
    if (!match) throw new Refusal('too-late', 'That match can no longer be put back.');
    history.use((connection) => putBack(connection, match));
    removed = removed.filter((other) => other !== match);
  }

  async function exportTo(format: keyof typeof FILTERS, window: BrowserWindow): Promise<ExportReport | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(app.getPath('documents'), `farkle-${format === 'csv' ? 'turns' : 'history'}.${format}`),
      filters: [FILTERS[format]],
      properties: ['showOverwriteConfirmation'],
    });
    if (canceled) return null;
    if (Object.hasOwn(FILTERS, extname(filePath).slice(1).toLowerCase())) return jobs.run('export', filePath);
    // On Linux the dialog adds no ending, and so has not asked about replacing the file that has one.
    const path = `${filePath}.${format}`;
    if (existsSync(path))
      throw new Refusal('exists', `${basename(path)} already exists. To replace it, choose it in full.`);
    return jobs.run('export', path);
  }

  async function importFrom(window: BrowserWindow): Promise<ImportReport | null> {
    const { filePaths } = await dialog.showOpenDialog(window, { filters: [FILTERS.json], properties: ['openFile'] });
    const [path] = filePaths;
    if (path === undefined) return null;
    const report = await changing(services, () => jobs.run('import', { path, name: basename(path) }));
    void upkeep.backUpIfDue();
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
    remove: { input: whichMatchSchema, answer: ({ id }) => changing(services, () => remove(id)) },
    putBack: { input: whichMatchSchema, answer: ({ id }) => changing(services, () => undoRemoval(id)) },
    export: {
      input: z.strictObject({ format: z.enum(['json', 'csv']) }),
      answer: ({ format }, { window }) => exportTo(format, window),
    },
    import: { input: z.void(), answer: (_, { window }) => importFrom(window) },
    trouble: { input: z.void(), answer: () => upkeep.trouble() },
    backups: { input: z.void(), answer: () => listBackups(folder) },
    backUp: { input: z.void(), answer: () => upkeep.backUp('manual') },
    restore: {
      input: z.strictObject({ name: z.string().max(200).nullable() }),
      answer: ({ name }) => changing(services, () => upkeep.restore(name)),
    },
    stop: { input: z.strictObject({ job: z.enum(JOBS) }), answer: ({ job }) => jobs.stop(job) },
  };
}
