import { app, nativeTheme } from 'electron';
import { createSolutions, type Solutions } from '../analysis/solver/solutions';
import { Thinker } from '../analysis/thinking/thinker';
import { dataFolder } from '../store/dataFolder';
import { openHistory, type History } from '../store/history/history';
import { SettingsFile } from '../store/settings';
import { SolutionCache } from '../store/solutionCache';
import { chanceFrom, type Chance } from './matches/chance';
import { HistoryJobs } from './history/jobs';
import { Upkeep } from './history/upkeep';
import { notify } from '../desktop/ipc';
import { logError } from '../desktop/log';
import { Matches } from './matches/matches';
import { Reviews } from './matches/reviews';

/** Late enough not to slow the start. */
const FIRST_BACKUP_AFTER_MS = 20_000;

/** What the handlers share. */
export interface Services {
  folder: string;
  history: History;
  historyJobs: HistoryJobs;
  upkeep: Upkeep;
  matches: Matches;
  settings: SettingsFile;
  chance: Chance;
  solutions: Solutions;
  reviews: Reviews;
  thinker: Thinker;
}

export function openServices(): Services {
  const folder = dataFolder();
  const history = openHistory(folder);
  // Closing folds the write-ahead log in, so that the one file is the whole history.
  app.on('quit', () => history.close());
  const historyJobs = new HistoryJobs(folder, (job, done) => notify('history', 'onProgress', { job, done }));
  const upkeep = new Upkeep(history, historyJobs, (problem) => notify('history', 'onTrouble', problem));
  setTimeout(() => void upkeep.backUpIfDue(), FIRST_BACKUP_AFTER_MS);
  const settings = new SettingsFile(folder, (changed) => {
    nativeTheme.themeSource = changed.theme;
    notify('settings', 'onChanged', changed);
  });
  nativeTheme.themeSource = settings.read().theme;
  const solutions = createSolutions(new SolutionCache(folder));
  return {
    folder,
    history,
    historyJobs,
    upkeep,
    matches: new Matches(history, (view) => {
      notify('match', 'onChanged', view);
      if (view.stage === 'over') void upkeep.backUpIfDue();
    }),
    settings,
    reviews: new Reviews(history, solutions),
    chance: chanceFrom(process.env),
    solutions,
    thinker: new Thinker(solutions, {
      onSolved: () => notify('coach', 'onSolved', null),
      onError: (error) => logError('solving', error),
    }),
  };
}
