import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { reviewAll } from '../../../../src/main/host/history/backlog';
import { HistoryJobs } from '../../../../src/main/host/history/jobs';
import { Refusal } from '../../../../src/shared/model/result';
import { byTotals } from '../../store/history/matches';
import { freshFolder, freshHistory } from '../../store/history/support';

function jobsOnOneMatch(): HistoryJobs {
  const history = freshHistory();
  history.createMany([byTotals('a', ['Ann', 'Ben'], [4000])]);
  return new HistoryJobs(history.folder, () => {});
}

test('a new question takes the place of the last', async () => {
  const jobs = jobsOnOneMatch();
  expect(await Promise.allSettled([jobs.run('overview', {}), jobs.run('overview', {})])).toMatchObject([
    { reason: { code: 'cancelled' } },
    { value: { matches: 1 } },
  ]);
});

test('a second export is refused, and one that is stopped leaves no file', async () => {
  const [jobs, folder] = [jobsOnOneMatch(), freshFolder()];
  const both = Promise.allSettled(['a.json', 'b.json'].map((name) => jobs.run('export', join(folder, name))));
  await jobs.stop('export');
  expect(await both).toMatchObject([{ reason: { code: 'cancelled' } }, { reason: { code: 'busy' } }]);
  expect(readdirSync(folder)).toEqual([]);
});

test('reviewing passes over a match that was deleted, and ends when it is stopped', async () => {
  const asked: string[] = [];
  const review = async (id: string) => {
    asked.push(id);
    if (id !== 'fine') throw new Refusal(id, id);
  };
  await expect(reviewAll(['no-such-match', 'fine', 'cancelled', 'fine'], review, () => {})).rejects.toThrow(
    'cancelled',
  );
  expect(asked).toEqual(['no-such-match', 'fine', 'cancelled']);
});
