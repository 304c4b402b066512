import { serveTasks } from '../../workers/serveTasks';
import { consequencesOf } from './consequences';

const tasks = { consequencesOf };
export type ConsequenceTasks = typeof tasks;

serveTasks(tasks);
