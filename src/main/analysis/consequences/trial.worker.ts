import type { Profile } from '../../../shared/model/profile';
import type { Trial } from '../../../shared/protocol/channels/editor';
import { serveTasks } from '../../workers/serveTasks';
import { trialOf } from './trial';

const PATIENCE_MS = 2000;

const tasks = {
  trialOf(profile: Profile): Trial | null {
    const end = performance.now() + PATIENCE_MS;
    return trialOf(profile, () => performance.now() > end);
  },
};
export type TrialTasks = typeof tasks;

serveTasks(tasks);
