import type { MatchRecord } from '../../../shared/model/match';
import type { Review } from '../../../shared/model/review';
import { serveTasks } from '../../workers/serveTasks';
import type { Solution } from '../solver/solution';
import { reviewRecord } from './reviewRecord';

const tasks = {
  review: ({ record, solution }: { record: MatchRecord; solution: Solution | null }): Review =>
    reviewRecord(record, solution),
};

export type ReviewTasks = typeof tasks;

serveTasks(tasks);
