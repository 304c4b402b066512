import { parentPort, workerData } from 'node:worker_threads';
import startCountdown from './countdown.worker?nodeWorker';

const left: number = workerData;
if (left === 0) parentPort?.postMessage([0]);
else startCountdown({ workerData: left - 1 }).on('message', (rest) => parentPort?.postMessage([left, ...rest]));
