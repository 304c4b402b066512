import { HistoryJobs } from '../../../../src/main/host/history/jobs';
import { HistoryRecovery } from '../../../../src/main/host/history/recovery';
import { makeBackup } from '../../../../src/main/store/history/backups/makeBackup';
import type { History } from '../../../../src/main/store/history/history';
import type { Backup } from '../../../../src/shared/model/history';
import type { Problem } from '../../../../src/shared/model/result';
import { playedMatch, setupOf } from './matches';
import { freshHistory } from './support';

export function filled(count = 3): History {
  const history = freshHistory();
  history.createMany(Array.from({ length: count }, (_, seed) => playedMatch(seed, setupOf(['Ann', 'Ben']))));
  return history;
}

export const backUp = (history: History, reason: Backup['reason'] = 'manual', now = Date.now()) =>
  history.use(({ database }) => makeBackup(database, history.folder, reason, now));

export const jobsOf = (history: History) => new HistoryJobs(history.folder, () => {});

export const recoveryOf = (history: History, troubles: Problem[] = []) =>
  new HistoryRecovery(history, jobsOf(history), (problem) => troubles.push(problem));
