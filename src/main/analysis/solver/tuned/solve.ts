import { ok, type Result } from '../../../../shared/model/result';
import type { Game } from '../game';
import { outOfReach } from '../limits';
import type { Solution } from '../model';
import { UNSETTLED } from '../sweeps';
import { jobOf, type Job } from './job';
import { workOn } from './work';

export interface TunedOptions {
  /** Called once the tables are built, so that more threads can be set to `workOn` the job. */
  onJob?: (job: Job) => void;
  onProgress?: (share: number) => void;
}

/** The tuned solver. It blocks its thread, so the app calls it through `solutions.ts`. */
export function solveTuned(game: Game, { onJob, onProgress }: TunedOptions = {}): Result<Solution> {
  const started = performance.now();
  const job = jobOf(game);
  if (!job.ok) return job;
  onJob?.(job.value);
  if (!workOn(job.value, onProgress)) return outOfReach(UNSETTLED);
  const { model, wins, kernels } = job.value;
  return ok({ ...model, wins, kernels, seconds: (performance.now() - started) / 1000 });
}
