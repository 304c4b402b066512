import { parentPort, workerData } from 'node:worker_threads';
import type { SolverSetup } from './game';
import { solvePlain } from './plain';

parentPort?.postMessage({ type: 'done', result: solvePlain(workerData as SolverSetup) });
