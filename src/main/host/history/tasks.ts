import type { Progress } from '../../../shared/model/history';
import { Refusal } from '../../../shared/model/result';
import { countThrows, testDice } from '../../analysis/diceTests/throwCounts';
import { matchesOnlyIn } from '../../store/history/backups/contents';
import { makeBackup } from '../../store/history/backups/makeBackup';
import { damaged, explained } from '../../store/history/failures';
import { historyPath } from '../../store/history/files';
import type { History } from '../../store/history/history';
import type { ChosenMatches } from '../../store/history/keys';
import { checkMerge, mergePlayers } from '../../store/history/players';
import { findDamagedMatches, repairMatch } from '../../store/history/repair';
import { rescueMatches } from '../../store/history/rescue';
import { checkedCopy, isDamaged, restoreInPlace } from '../../store/history/restore';
import { overviewOf } from '../../store/history/stats/overview';
import { awaitingReview } from '../../store/history/stats/reviews';
import { totalThrows } from '../../store/history/stats/throwCounts';
import { exportHistory } from '../../store/history/transfer/exportHistory';
import { importHistory } from '../../store/history/transfer/importHistory';
import { recordsFor, studiesFor } from '../solo/tasks';

export interface Workplace {
  history: History;
  /** Throws once the work has been asked to stop. */
  progress: Progress;
  /** For work that must go on to its end. */
  report: Progress;
}

/** All the work on the history that grows with its size. It runs in a worker, on a connection of its own. */
export const tasks = {
  export: ({ history, progress }: Workplace, path: string) => exportHistory(history, path, progress),

  import: ({ history, progress, report }: Workplace, { path, name }: { path: string; name: string }) =>
    importHistory(history, path, { name, checking: progress, saving: report }),

  merge: ({ history }: Workplace, { from, into }: { from: number; into: number }) =>
    history.use((connection) => {
      checkMerge(connection, from, into);
      makeBackup(connection.database, history.folder, 'merge', Date.now());
      mergePlayers(connection, from, into);
    }),

  check: ({ history, progress }: Workplace, among: readonly string[] | undefined) =>
    findDamagedMatches(history, progress, among),

  repair: ({ history }: Workplace, id: string) => void repairMatch(history, id),

  compare: ({ history }: Workplace, name: string) => matchesOnlyIn(history.folder, name),

  overview: ({ history, progress }: Workplace, filter: ChosenMatches) =>
    history.use((connection) => overviewOf(connection, filter, progress)),

  fairness: ({ history, progress }: Workplace, filter: ChosenMatches) =>
    testDice(history.use((connection) => totalThrows(connection, filter, countThrows, progress))),

  /** Only finds the matches: the reviews have a worker of their own. */
  reviews: ({ history }: Workplace, filter: ChosenMatches) =>
    history.use((connection) => awaitingReview(connection, filter)),

  records: ({ history, progress }: Workplace, player: string) =>
    history.use((connection) => recordsFor(connection, player, progress)),

  studies: ({ history }: Workplace, player: string) => history.use((connection) => studiesFor(connection, player)),

  backup({ history }: Workplace, reason: 'daily' | 'manual'): void {
    if (isDamaged(history)) throw damaged(historyPath(history.folder), 'it failed its check');
    history.use(({ database }) => makeBackup(database, history.folder, reason, Date.now()));
  },

  /** A sound history is restored here. A damaged one must be closed to be replaced, so that is left to the caller. */
  async restore({ history }: Workplace, name: string | null): Promise<{ replacement: string | null } | null> {
    try {
      if (isDamaged(history)) return { replacement: name === null ? null : checkedCopy(history.folder, name) };
      if (name === null) throw new Refusal('not-damaged', 'The history is not damaged, so it was left as it is.');
      await restoreInPlace(history, name);
      return null;
    } catch (error) {
      throw explained(error, historyPath(history.folder));
    }
  },

  rescue: ({ history }: Workplace, damagedPath: string) => rescueMatches(history, damagedPath),
};

export type HistoryTaskList = typeof tasks;
