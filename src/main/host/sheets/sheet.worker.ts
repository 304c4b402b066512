import { serveTasks } from '../../workers/serveTasks';
import { tasks } from './tasks';

serveTasks(tasks);
