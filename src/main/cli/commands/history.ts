import type { Command } from 'commander';
import { once } from 'node:events';
import {
  MAX_PAGE_SIZE,
  type DamagedMatch,
  type ExportReport,
  type MatchPage,
  type MatchSummary,
} from '../../../shared/model/history';
import { messageOf } from '../../../shared/model/result';
import { countedMatches, importWords, leftOutWords, refusalWords } from '../../../shared/text/history';
import { formatPoints } from '../../../shared/text/words';
import { HistoryJobs } from '../../host/history/jobs';
import { dataFolder } from '../../store/dataFolder';
import { makeBackup, needsDailyBackup } from '../../store/history/backups/makeBackup';
import { openHistory, type History } from '../../store/history/history';
import { listMatches } from '../../store/history/list';
import { findDamagedMatches, repairMatch } from '../../store/history/repair';
import { importHistory } from '../../store/history/transfer/importHistory';
import { localTime } from '../../store/history/transfer/turnRows';
import { jsonOption, wholeNumber, type JsonFlag } from '../options';
import { print, showProgress } from '../output';
import { printReview } from '../review';
import { withGentleStop } from '../stopping';

interface ListFlags extends JsonFlag {
  search?: string;
  unfinished?: boolean;
  limit?: number;
}

export function historyCommand(program: Command): void {
  const history = program.command('history').description('list, review, export, import and repair past matches');
  history
    .command('list')
    .description('list the matches, newest first')
    .option('--search <WORDS>', 'only those with these players, rules or words of a note')
    .option('--unfinished', 'only those that can be resumed')
    .option('--limit <N>', 'at most this many', wholeNumber(1, 1e9))
    .addOption(jsonOption())
    .action((flags: ListFlags) => withHistory((open) => list(open, flags)));

  history
    .command('review')
    .description('tell luck from skill in one match')
    .argument('<ID>', 'from history list')
    .addOption(jsonOption())
    .action((id: string, flags: JsonFlag) => withHistory((open) => printReview(open.load(id), flags)));

  history
    .command('export')
    .description('write the history to a file')
    .argument('<FILE>', 'NAME.json for everything, or NAME.csv for a row for each turn')
    .addOption(jsonOption())
    .action(async (file: string, flags: JsonFlag) => {
      const report = await exportUnlessStopped(file);
      if (!report) return console.error(`farkle-house: Stopped. ${file} was not written.`);
      print(flags, report, () => [`Exported ${countedMatches(report.exported)} to ${file}.`]);
      warn([...leftOutWords(report), ...(report.damaged ?? []).map(damageLine)]);
    });

  history
    .command('import')
    .description('add the matches and moves of an export that are not here yet')
    .argument('<FILE>', 'a .json file made by export')
    .addOption(jsonOption())
    .action(async (file: string, flags: JsonFlag) => {
      const progress = (done: number): void => showProgress('Importing', done);
      await withHistory((open) => {
        const report = importHistory(open, file, { checking: progress, saving: progress });
        showProgress('', 1);
        print(flags, report, () => importWords(report));
        warn(refusalWords(report));
        backUpIfDue(open);
      });
    });

  history
    .command('check')
    .description('play every match through, and name any that is damaged')
    .addOption(jsonOption())
    .action(async (flags: JsonFlag) => {
      const damaged = await withHistory((open) => findDamagedMatches(open, (done) => showProgress('Checking', done)));
      print(flags, { damaged }, () => (damaged.length > 0 ? damaged.map(damageLine) : ['No match is damaged.']));
    });

  history
    .command('repair')
    .description('take a damaged match from the backup that has the most of it')
    .argument('<ID>', 'from history check')
    .addOption(jsonOption())
    .action(async (id: string, flags: JsonFlag) => {
      const backup = await withHistory((open) => repairMatch(open, id));
      const extent = backup.whole ? 'whole' : 'without its later moves';
      print(flags, { repaired: id, backup }, () => [`Match ${id} is back, ${extent}, from the backup ${backup.name}.`]);
    });
}

function warn(lines: readonly string[]): void {
  for (const line of lines) console.error(`farkle-house: warning: ${line.replace(/\p{Cc}/gu, ' ')}`);
}

function damageLine({ id, startedAt, players, why, backup }: DamagedMatch): string {
  const spare = backup
    ? `The backup of ${localTime(backup.madeAt).slice(0, 16)} has ${backup.whole ? 'it whole' : 'part of it'}: run "history repair ${id}".`
    : 'No backup has it undamaged.';
  return `Match ${id} (${players.join(', ')}; ${localTime(startedAt).slice(0, 16)}) is damaged: ${why}. ${spare}`;
}

/** The work before it has succeeded, so a failure here is only a warning. */
function backUpIfDue(history: History): void {
  try {
    if (!needsDailyBackup(history, Date.now())) return;
    history.use(({ database }) => makeBackup(database, history.folder, 'daily', Date.now()));
  } catch (error) {
    warn([`The history was not backed up. ${messageOf(error)}`]);
  }
}

export async function withHistory<Value>(work: (history: History) => Value | Promise<Value>): Promise<Value> {
  const history = openHistory(dataFolder());
  try {
    return await work(history);
  } finally {
    showProgress('', 1);
    history.close();
  }
}

/** In a worker, so that a stop is heard, and leaves no draft behind. */
async function exportUnlessStopped(file: string): Promise<ExportReport | null> {
  const jobs = new HistoryJobs(dataFolder(), (_, done) => showProgress('Exporting', done));
  try {
    return await withGentleStop(
      () => void jobs.stop(),
      () => jobs.run('export', file),
    );
  } catch (error) {
    if (process.exitCode) return null;
    throw error;
  } finally {
    showProgress('', 1);
  }
}

function lineOf({ id, startedAt, rules, kind, finished, players }: MatchSummary): string {
  const scores = players.map(({ name, score, won }) => `${name} ${formatPoints(score)}${won ? ' (won)' : ''}`);
  const marks = [...(kind === 'real' ? ['real dice'] : []), ...(finished ? [] : ['unfinished'])];
  return `${id}  ${localTime(startedAt).slice(0, 16)}  ${[rules, ...marks].join(', ')}: ${scores.join(', ')}`;
}

/** A page at a time, so that a history of any size is listed in little memory. */
async function list(history: History, { json, search, unfinished, limit = Infinity }: ListFlags): Promise<void> {
  let listed = 0;
  let after: number | undefined;
  do {
    const query = { search, unfinished, after, limit: Math.min(MAX_PAGE_SIZE, limit - listed) };
    const { matches, next }: MatchPage = history.use((connection) => listMatches(connection, query));
    if (matches.length === 0) break;
    if (json) process.stdout.write((listed > 0 ? ',' : '[') + JSON.stringify(matches).slice(1, -1));
    else print({}, null, () => matches.map(lineOf));
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
    listed += matches.length;
    after = next ?? undefined;
  } while (after !== undefined && listed < limit);
  if (listed === 0) print({ json }, [], () => ['No matches.']);
  else if (json) process.stdout.write(']\n');
}
