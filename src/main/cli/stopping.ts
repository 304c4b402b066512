import { constants } from 'node:os';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** While the work runs, Ctrl+C and its like call `stop` and set the exit code, so that the work can tidy up. */
export async function withGentleStop<Value>(stop: () => void, work: () => Promise<Value>): Promise<Value> {
  function heard(signal: NodeJS.Signals): void {
    process.exitCode = 128 + constants.signals[signal];
    stop();
  }
  for (const signal of STOP_SIGNALS) process.on(signal, heard);
  try {
    return await work();
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, heard);
  }
}
