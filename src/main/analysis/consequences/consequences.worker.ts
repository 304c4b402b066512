import { serveTasks } from '../../workers/serveTasks';
import { consequencesOf, firstConsequencesOf } from './consequences';

const tasks = { consequencesOf, firstConsequencesOf };
export type ConsequenceTasks = typeof tasks;

serveTasks(tasks);
