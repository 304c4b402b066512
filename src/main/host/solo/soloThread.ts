import type { SoloTasks } from '../../analysis/solo/solo.worker';
import spawn from '../../analysis/solo/solo.worker?nodeWorker';
import { TaskThread } from '../../workers/TaskThread';

export type SoloThread = TaskThread<SoloTasks>;

export function soloThread(): SoloThread {
  return new TaskThread<SoloTasks>(() => spawn({}));
}
