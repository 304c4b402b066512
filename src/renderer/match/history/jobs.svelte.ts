import type { JobKind } from '../../../shared/model/history';
import type { Result } from '../../../shared/model/result';
import { api } from '../../shell/api.svelte';
import { toastError } from '../../ui/toasts.svelte';

/** How far each piece of work under way has come. It outlives the screen that began it. */
export const jobs = $state<Partial<Record<JobKind, number>>>({});

api.history.onProgress(({ job, done }) => {
  if (job in jobs) jobs[job] = done;
});

/** The answer, or undefined if the work was stopped, or failed and has said why. */
export async function runJob<Value>(job: JobKind, start: () => Promise<Result<Value>>): Promise<Value | undefined> {
  if (job in jobs) return undefined;
  jobs[job] = 0;
  const result = await start();
  delete jobs[job];
  if (result.ok) return result.value;
  if (result.error.code !== 'cancelled') toastError(result.error.message);
  return undefined;
}
