import { afterAll, expect, test } from 'vitest';
import { TaskThread } from '../../../src/main/workers/TaskThread';
import { Refusal } from '../../../src/shared/model/result';
import type { SampleTasks } from './sample.worker';
import spawn from './sample.worker?nodeWorker';

const thread = new TaskThread<SampleTasks>(() => spawn({}));
afterAll(() => thread.stop());

test('gives the progress and the answer', async () => {
  const reports: number[] = [];
  expect(await thread.run('double', 21, { onProgress: (done) => reports.push(done) })).toBe(42);
  expect(reports).toEqual([0.5]);
});

test('a refusal stays one', async () => {
  const error = await thread.run('refuse', null).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error).toMatchObject({ code: 'bad', message: 'Not like that.' });
});

test('the tasks behind a cancelled or a crashed one still run', async () => {
  const cancel = new AbortController();
  const outcomes = await Promise.allSettled([
    thread.run('spin', null, { signal: cancel.signal, onProgress: () => cancel.abort() }),
    thread.run('crash', null),
    thread.run('double', 2),
  ]);
  expect(outcomes).toMatchObject([{ reason: { code: 'cancelled' } }, { status: 'rejected' }, { value: 4 }]);
});
