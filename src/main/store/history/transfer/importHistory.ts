import Sqlite from 'better-sqlite3';
import { extname } from 'node:path';
import type { LedgerEntry } from '../../../../shared/model/entries';
import type { ImportReport, Progress } from '../../../../shared/model/history';
import { Refusal } from '../../../../shared/model/result';
import { readLenientJson } from '../../../formats/json/readLenientJson';
import { makeBackup } from '../backups/makeBackup';
import { Connection } from '../connection';
import { explained } from '../failures';
import type { History } from '../history';
import type { PackedMatch } from '../pack';
import { inBatches } from '../save';
import { insertEntries } from '../solo/entries';
import { isEntry, readEntry } from './entryRows';
import { CONTENT, envelopeSchema } from './format';
import { readMatch } from './readMatch';
import { arrivalOf, reconcile } from './reconcile';
import { notAnExport, Splitter } from './splitter';
import { textChunks } from './textChunks';

/** Checking the file is about this much of the work. */
const CHECKING = 0.7;
const CAUSES_LISTED = 100;

type Refused = NonNullable<ImportReport['refused']>;

export interface ImportOptions {
  /** What messages call the file. */
  name?: string;
  /** It can stop the import while the file is being checked. */
  checking?: Progress;
  /** It must not throw. */
  saving?: Progress;
}

function checkEnvelope(splitter: Splitter, name: string): void {
  if (splitter.unfinished) {
    throw new Refusal(
      'cut-short',
      `${name}, line ${splitter.line}: the file ends before its list of matches does. It was cut short.`,
    );
  }
  const read = readLenientJson(splitter.envelope, envelopeSchema, name);
  if (read.ok) return;
  const [first] = read.error.problems;
  if (first?.code !== 'empty' && !splitter.envelope.toLowerCase().includes(CONTENT)) throw notAnExport(name);
  throw new Refusal(read.error.code, `${name}, line ${first ? splitter.lineInFile(first) : 1}: ${first?.message}`);
}

/**
 * The sound matches of the file. Its entries go to `entries`, and the rest to `refused`. Nothing should be saved until
 * the last has come.
 */
function* checkedMatches(
  path: string,
  name: string,
  entries: LedgerEntry[],
  refused: Refused,
  progress: Progress,
): Generator<PackedMatch> {
  const splitter = new Splitter(name);
  let count = 0;
  let firstBad: Refusal | undefined;
  for (const text of textChunks(path, name, progress)) {
    let pieces;
    try {
      pieces = splitter.feed(text);
    } catch (error) {
      throw firstBad ?? error;
    }
    for (const piece of pieces) {
      try {
        if (isEntry(piece)) entries.push(readEntry(piece, name));
        else yield readMatch(piece, ++count, name);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        firstBad ??= error;
        if (refused.count++ < CAUSES_LISTED) refused.causes.push(error.message);
      }
    }
  }
  // A newer format, or another kind of file, is the real cause of a bad match, and may be declared after it.
  try {
    checkEnvelope(splitter, name);
  } catch (error) {
    throw ['newer-format', 'not-an-export'].includes((error as Refusal).code) ? error : (firstBad ?? error);
  }
  if (firstBad && refused.count === count && entries.length === 0) throw firstBad;
}

function stage(staging: Connection, matches: Iterable<PackedMatch>): number {
  let count = 0;
  try {
    staging.run('CREATE TABLE staged (json TEXT)');
    staging.write(() => {
      for (const match of matches) count += staging.run('INSERT INTO staged VALUES (?)', JSON.stringify(match));
    });
    return count;
  } catch (error) {
    const failure = explained(error, 'a temporary file');
    throw failure instanceof Refusal ? new Refusal(failure.code, `${failure.message} Nothing was imported.`) : failure;
  }
}

/** The first batch that will change a history with matches in it is preceded by a backup. */
function saveAll(connection: Connection, folder: string, matches: Iterable<PackedMatch>): ImportReport {
  const report: ImportReport = { imported: 0, skipped: 0 };
  let needsBackup = connection.value('SELECT 1 FROM matches') !== undefined;
  inBatches(matches, (batch) => {
    if (needsBackup) {
      const known = connection.read(() => batch.every((match) => arrivalOf(connection, match).as === 'skipped'));
      if (known) return void (report.skipped += batch.length);
      makeBackup(connection.database, folder, 'import', Date.now());
      needsBackup = false;
    }
    for (const outcome of reconcile(connection, folder, batch)) {
      if (outcome !== 'skipped') report.imported++;
      if (outcome !== 'new') report[outcome] = (report[outcome] ?? 0) + 1;
    }
  });
  return report;
}

/**
 * Adds what an export has and the history lacks. The matches wait in a temporary database until the whole file has been
 * read, so one that is no export changes nothing. They are saved in batches, so a match in play is not kept waiting.
 */
export function importHistory(history: History, path: string, options: ImportOptions = {}): ImportReport {
  const { name = path, checking, saving } = options;
  if (extname(path).toLowerCase() === '.csv') {
    const advice = 'Import the .json export, or bring in a score sheet as a score sheet.';
    throw new Refusal('not-an-export', `${name} is a CSV file, which holds too little to replay a match. ${advice}`);
  }
  const refused: Refused = { count: 0, causes: [] };
  const entries: LedgerEntry[] = [];
  const staging = new Connection(new Sqlite(''));
  try {
    const total = stage(
      staging,
      checkedMatches(path, name, entries, refused, (done) => checking?.(done * CHECKING)),
    );
    let begun = false;
    const staged = staging.each<{ json: string }>('SELECT json FROM staged ORDER BY rowid');
    const matches = Iterator.from(staged).map(({ json }, index) => {
      begun = true;
      saving?.(CHECKING + ((1 - CHECKING) * index) / total);
      return JSON.parse(json) as PackedMatch;
    });
    try {
      const report = history.use((connection) => saveAll(connection, history.folder, matches));
      const added = entries.length > 0 ? history.use((connection) => insertEntries(connection, entries)) : 0;
      if (added > 0) report.entries = added;
      return refused.count > 0 ? { ...report, refused } : report;
    } catch (error) {
      if (!(error instanceof Refusal) || !begun) throw error;
      throw new Refusal(error.code, `${error.message} Importing the file again adds the matches that were not saved.`);
    } finally {
      staged.return?.();
    }
  } finally {
    staging.database.close();
  }
}
