import { serveTasks } from '../../../src/main/workers/serveTasks';
import { Refusal } from '../../../src/shared/model/result';

const tasks = {
  double(value: number, report: (done: number) => void) {
    report(0.5);
    return value * 2;
  },
  spin(_: null, report: (done: number) => void) {
    report(0);
    for (;;);
  },
  refuse(_: null) {
    throw new Refusal('bad', 'Not like that.');
  },
  crash: (_: null) => process.exit(1),
};

export type SampleTasks = typeof tasks;
serveTasks(tasks);
