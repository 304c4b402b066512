import type { MatchRecord } from '../../../shared/model/match';
import type { Day } from '../../../shared/model/occasion';
import type { Profile } from '../../../shared/model/profile';
import { serveTasks } from '../../workers/serveTasks';
import { judgeWith } from '../judge/judgeFor';
import type { Solution } from '../solver/solution';
import { dailyReport } from './dailyReport';
import { hardPositions } from './hardPositions';
import { dieWorths, earnsTip } from './road';

const tasks = {
  dailyReport: ({ day, record }: { day: Day; record: MatchRecord }) => dailyReport(day, record),
  hardPositions: ({ profile, solution }: { profile: Profile; solution: Solution | null }) =>
    hardPositions(profile, judgeWith(profile, solution)),
  dieWorths,
  // By the estimate: every set of dice and badge would need a solve of its own.
  earnsTip: (record: MatchRecord) => earnsTip(record, judgeWith(record.setup.profile, null)),
};

export type SoloTasks = typeof tasks;

serveTasks(tasks);
