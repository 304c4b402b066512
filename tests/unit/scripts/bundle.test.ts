import { once } from 'node:events';
import { expect, test } from 'vitest';
import startCountdown from './countdown.worker?nodeWorker';

test('a worker runs under Vitest, and can start workers', async () => {
  expect(await once(startCountdown({ workerData: 2 }), 'message')).toEqual([[2, 1, 0]]);
});
