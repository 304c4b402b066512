import { monitorEventLoopDelay } from 'node:perf_hooks';
import { HistoryJobs } from '../../src/main/host/history/jobs';
import type { JobKind } from '../../src/shared/model/history';

export interface JobOrder {
  folder: string;
  job: JobKind;
  input: unknown;
}

export interface JobCost {
  /** Processor time, which other programs disturb less than the clock. */
  seconds: number;
  peakMegabytes: number;
  /** The longest that the main thread went without a turn. */
  stallMs: number;
}

/** Runs one job as the app does. It has a process to itself, so that the peak of memory is its own. */
export async function costOf({ folder, job, input }: JobOrder): Promise<JobCost> {
  const delays = monitorEventLoopDelay({ resolution: 5 });
  const before = process.cpuUsage();
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 10);
  delays.enable();
  await new HistoryJobs(folder, () => {}).run(job, input as never);
  clearInterval(sampler);
  const { user, system } = process.cpuUsage(before);
  return { seconds: (user + system) / 1e6, peakMegabytes: peak / 1e6, stallMs: delays.max / 1e6 };
}
