import type { ProcessMetric } from 'electron';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export interface Probed {
  /** From starting the process to the frame after the one that holds the first heading. */
  startMs: number;
  /** Runs a script in the page, and then reads what all of the app's processes have used. */
  usage(script?: string): Promise<{ megabytes: number; cpuSeconds: number }>;
  quit(): Promise<void>;
}

export async function startProbed(app: string, dataFolder: string): Promise<Probed> {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const args = ['--require', resolve('bench/startup/probe.cjs'), resolve(app)];
  const start = performance.now();
  const child = spawn(process.execPath, [...args, ...(process.env.FARKLE_HOUSE_FLAGS?.match(/\S+/g) ?? [])], {
    env: { ...env, FARKLE_HOUSE_DATA: dataFolder, FARKLE_HOUSE_SEED: '1' },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: 180_000,
  });
  const exited = once(child, 'exit');
  const answer = async (): Promise<ProcessMetric[]> => {
    const [message] = await Promise.race([once(child, 'message'), exited]);
    if (child.exitCode !== null || child.signalCode) throw new Error(`${app} stopped before it answered.`);
    return message;
  };
  await answer();
  return {
    startMs: performance.now() - start,
    async usage(script = '0') {
      child.send(script);
      const processes = await answer();
      return {
        megabytes: processes.reduce((sum, metric) => sum + kilobytesOf(metric), 0) / 1024,
        cpuSeconds: processes.reduce((sum, { cpu }) => sum + (cpu.cumulativeCPUUsage ?? NaN), 0),
      };
    },
    async quit() {
      child.send('quit');
      await exited;
    },
  };
}

/** Linux can split shared pages between the processes that share them. Elsewhere each counts them in full. */
function kilobytesOf({ pid, memory }: ProcessMetric): number {
  if (process.platform !== 'linux') return memory.workingSetSize;
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);
}
