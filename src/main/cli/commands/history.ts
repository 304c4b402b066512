import type { Command } from 'commander';
import { once } from 'node:events';
import { MAX_PAGE_SIZE, type MatchPage, type MatchSummary } from '../../../shared/model/history';
import { counted, formatPoints } from '../../../shared/text/words';
import { dataFolder } from '../../store/dataFolder';
import { openHistory, type History } from '../../store/history/history';
import { listMatches } from '../../store/history/list';
import { exportHistory } from '../../store/history/transfer/exportHistory';
import { importHistory } from '../../store/history/transfer/importHistory';
import { localTime } from '../../store/history/transfer/turnRows';
import { jsonOption, wholeNumber, type JsonFlag } from '../options';
import { print, showProgress } from '../output';
import { printReview } from '../review';

interface ListFlags extends JsonFlag {
  search?: string;
  unfinished?: boolean;
  limit?: number;
}

export function historyCommand(program: Command): void {
  const history = program.command('history').description('list, review, export and import past matches');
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
      const report = await withHistory((open) => exportHistory(open, file, (done) => showProgress('Exporting', done)));
      print(flags, report, () => [`Exported ${counted(report.exported, 'match', 'matches')} to ${file}.`]);
    });

  history
    .command('import')
    .description('add the matches of an export that are not here yet')
    .argument('<FILE>', 'a .json file made by export')
    .addOption(jsonOption())
    .action(async (file: string, flags: JsonFlag) => {
      const progress = (done: number): void => showProgress('Importing', done);
      const report = await withHistory((open) => importHistory(open, file, { checking: progress, saving: progress }));
      const skipped = report.skipped > 0 ? `, and skipped ${formatPoints(report.skipped)} already here` : '';
      print(flags, report, () => [`Imported ${counted(report.imported, 'match', 'matches')}${skipped}.`]);
    });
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
