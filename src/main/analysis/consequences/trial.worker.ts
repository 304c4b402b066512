import { serveTasks } from '../../workers/serveTasks';
import { trialOf } from './trial';

const tasks = { trialOf };
export type TrialTasks = typeof tasks;

serveTasks(tasks);
