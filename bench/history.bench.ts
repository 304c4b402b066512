import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { solutionFor } from '../src/main/analysis/judge/judgeFor';
import { reviewRecord } from '../src/main/analysis/review/reviewRecord';
import { createSolutions } from '../src/main/analysis/solver/solutions';
import { historyPath } from '../src/main/store/history/files';
import { openHistory, type History } from '../src/main/store/history/history';
import { listMatches, listRules } from '../src/main/store/history/list';
import { listPlayers } from '../src/main/store/history/players';
import type { MatchQuery } from '../src/shared/model/history';
import { formatPoints } from '../src/shared/text/words';
import { fill, setup } from './history/fill';
import { costOf, type JobCost, type JobOrder } from './history/job';
import { benchSavedMove } from './history/savedMove';
import { median, medianMs, report } from './report';

/** HISTORY_MATCHES=40000 gives a quicker run. With many fewer, the smaller history cannot fill a page of each search. */
const LARGE = Number(process.env.HISTORY_MATCHES ?? 100_000);
const SMALL = LARGE / 10;
const AT_SMALL = `at ${formatPoints(SMALL)}`;
const RUNS = 101;

const find = (history: History, query: MatchQuery) => history.use((open) => listMatches(open, query));

/** The two sizes take turns, so that a busy spell slows both. */
async function compare(name: string, [small, large]: [History, History], work: (history: History) => unknown) {
  const [smalls, larges]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    smalls.push(await medianMs(1, () => work(small)));
    larges.push(await medianMs(1, () => work(large)));
  }
  report({
    name,
    value: median(larges),
    unit: 'ms',
    baseline: { name: AT_SMALL, value: median(smalls) },
    goal: { atMost: 2 },
  });
}

async function benchQueries(both: [History, History]): Promise<void> {
  await compare('The first page, with its filters', both, (history) => [
    find(history, {}),
    history.use(listPlayers),
    history.use(listRules),
  ]);
  await compare('A search for a player', both, (history) => find(history, { search: 'ann' }));
  await compare('A search for two players and the rules', both, (history) =>
    find(history, { search: 'ann lou tavern' }),
  );
  await compare('A search for a word in one note', both, (history) => find(history, { search: 'lighthouse' }));
  await compare('A search for a word in many notes', both, (history) => find(history, { search: 'evening' }));
  const solution = await solutionFor(createSolutions(), setup);
  // The oldest match has the same log at both sizes.
  const oldest = new Map(
    both.map((history) => [history, find(history, { search: 'lighthouse' }).matches[0]?.id ?? '']),
  );
  await compare('One review, loaded and graded', both, (history) =>
    reviewRecord(history.load(oldest.get(history) ?? ''), solution),
  );
}

function benchJob(name: string, both: [History, History], orderFor: (folder: string) => JobOrder): void {
  const [small, large] = both.map(({ folder }): JobCost => {
    const args = [process.argv[1] ?? '', JSON.stringify(orderFor(folder))];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  }) as [JobCost, JobCost];
  const against = (value: number) => ({ name: AT_SMALL, value });
  report({ name, value: large.seconds, unit: 's', baseline: against(small.seconds), goal: { atMost: LARGE / SMALL } });
  report({
    name: '  peak memory',
    value: large.peakMegabytes,
    unit: 'MB',
    baseline: against(small.peakMegabytes),
    goal: { atMost: 1.5 },
  });
  report({
    name: '  longest wait of the main thread',
    value: large.stallMs,
    unit: 'ms',
    baseline: against(small.stallMs),
  });
}

async function benchHistory(scratch: string): Promise<void> {
  const both: [History, History] = [openHistory(join(scratch, 'small')), openHistory(join(scratch, 'large'))];
  fill(both[0], SMALL);
  fill(both[1], LARGE);
  console.log(`  At ${formatPoints(LARGE)} matches:`);
  report({ name: 'The database', value: statSync(historyPath(both[1].folder)).size / 1e6, unit: 'MB' });
  await benchQueries(both);
  benchJob('Statistics', both, (folder) => ({ folder, job: 'overview', input: { player: 1 } }));
  benchJob('Are the dice fair, the first time', both, (folder) => ({ folder, job: 'fairness', input: {} }));
  benchJob('Are the dice fair, again', both, (folder) => ({ folder, job: 'fairness', input: {} }));
  benchJob('Export as CSV', both, (folder) => ({ folder, job: 'export', input: `${folder}.csv` }));
  benchJob('Export as JSON', both, (folder) => ({ folder, job: 'export', input: `${folder}.json` }));
  benchJob('Import', both, (folder) => ({
    folder: `${folder}-copy`,
    job: 'import',
    input: { path: `${folder}.json` },
  }));
  benchSavedMove(both[1]);
  for (const history of both) history.close();
}

const [order] = process.argv.slice(2);
if (order) {
  console.log(JSON.stringify(await costOf(JSON.parse(order))));
} else {
  const scratch = mkdtempSync(join(tmpdir(), 'farkle-bench-'));
  await benchHistory(scratch).finally(() => rmSync(scratch, { recursive: true, force: true }));
}
