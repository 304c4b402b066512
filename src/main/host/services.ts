import type { Settings } from '../../shared/model/settings';
import { createSolutions, type Solutions } from '../analysis/solver/solutions';
import { JudgeThread } from '../analysis/thinking/JudgeThread';
import { openHistory, type History } from '../store/history/history';
import { SettingsFile } from '../store/settings';
import { SolutionCache } from '../store/solutionCache';
import { chanceFrom, type Chance } from './matches/chance';
import { HistoryJobs } from './history/jobs';
import { HistoryRecovery } from './history/recovery';
import { Matches } from './matches/matches';
import { Reviews } from './matches/reviews';
import type { Caller } from './caller';
import { notifier, type Notify } from './notices';
import { ProfileKeeper } from './profiles/profileKeeper';
import { ProfileOffers } from './profiles/profileOffers';
import { ComputerTurns } from './matches/computerTurns';
import { SeriesKeeper } from './matches/seriesKeeper';
import { soloThread, type SoloThread } from './solo/soloThread';
import { viewFor } from './matches/seats';

/** Late enough not to slow the start. */
const FIRST_BACKUP_AFTER_MS = 20_000;

export interface HostOptions {
  /** The data folder. */
  folder: string;
  /** For the seed and the script of throws that a test may set. */
  env: NodeJS.ProcessEnv;
  /** Notes an unexpected error. `during` says what was going on. */
  logError(during: string, error: unknown): void;
  /** Called at the start, and after each change. */
  onSettings?(settings: Settings): void;
}

/** What the handlers share. */
export interface Services {
  folder: string;
  history: History;
  historyJobs: HistoryJobs;
  recovery: HistoryRecovery;
  matches: Matches;
  computerTurns: ComputerTurns;
  settings: SettingsFile;
  chance: Chance;
  solutions: Solutions;
  reviews: Reviews;
  series: SeriesKeeper;
  judgeThread: JudgeThread;
  soloThread: SoloThread;
  profiles: ProfileKeeper;
  offers: ProfileOffers;
  /** Tells every caller. */
  notify: Notify;
  logError: HostOptions['logError'];
  close(): Promise<void>;
}

export function openServices(options: HostOptions, callers: ReadonlySet<Caller>): Services {
  const { folder, env, logError, onSettings } = options;
  const notify = notifier(callers);
  const history = openHistory(folder);
  const historyJobs = new HistoryJobs(folder, (job, done) => notify('history', 'onProgress', { job, done }));
  const recovery = new HistoryRecovery(history, historyJobs, (problem) => notify('history', 'onTrouble', problem));
  const firstBackup = setTimeout(() => void recovery.backUpIfDue(), FIRST_BACKUP_AFTER_MS);
  const settings = new SettingsFile(folder, (changed) => {
    onSettings?.(changed);
    notify('settings', 'onChanged', changed);
  });
  onSettings?.(settings.read());
  const profiles = new ProfileKeeper(folder, { onChanged: () => notify('profiles', 'onChanged', null), logError });
  const solutions = createSolutions(new SolutionCache(folder));
  const judgeThread = new JudgeThread(solutions, {
    onSolved: () => notify('coach', 'onSolved', null),
    onError: (error) => logError('solving', error),
  });
  const matches: Matches = new Matches(history, (view) => {
    for (const caller of callers) notifier([caller])('match', 'onChanged', viewFor(caller, view));
    computerTurns.follow(view);
    series.follow(view);
    if (view.stage === 'over') void recovery.backUpIfDue();
  });
  const reviews = new Reviews(history, solutions, (error) => logError('keeping a review', error));
  const series = new SeriesKeeper({ history, reviews, notify, logError });
  const chance = chanceFrom(env);
  const computerTurns = new ComputerTurns({ matches, settings, chance, judgeThread, logError });
  return {
    folder,
    history,
    historyJobs,
    recovery,
    matches,
    computerTurns,
    settings,
    reviews,
    series,
    chance,
    solutions,
    judgeThread,
    soloThread: soloThread(),
    profiles,
    offers: new ProfileOffers(notify),
    notify,
    logError,
    async close() {
      clearTimeout(firstBackup);
      profiles.flush();
      await Promise.all([series.close(), historyJobs.stop()]);
      // Closing folds the write-ahead log in, so that the one file is the whole history.
      history.close();
    },
  };
}
