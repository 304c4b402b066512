import type { Result } from '../../../shared/result';
import type { SolverSetup } from './game';
import type { Solution } from './model';
import createWorker from './solve.worker?nodeWorker';

export function solveInWorkers(
  setup: SolverSetup,
  signal: AbortSignal,
  _onProgress: (share: number) => void,
): Promise<Result<Solution>> {
  return new Promise((resolve, reject) => {
    const worker = createWorker({ workerData: setup });
    worker.on('message', ({ result }: { result: Result<Solution> }) => resolve(result));
    worker.on('error', reject);
    signal.addEventListener('abort', () => void worker.terminate());
  });
}
