import { nativeTheme } from 'electron';
import { createSolutions, type Solutions } from '../analysis/solver/solutions';
import { dataFolder } from '../store/dataFolder';
import { openHistory, type History } from '../store/history/history';
import { SettingsFile } from '../store/settings';
import { SolutionCache } from '../store/solutionCache';
import { chanceFrom, type Chance } from './chance';
import { notify } from './ipc';
import { Matches } from './matches';

/** What the handlers share. */
export interface Services {
  folder: string;
  history: History;
  matches: Matches;
  settings: SettingsFile;
  chance: Chance;
  solutions: Solutions;
}

export function openServices(): Services {
  const folder = dataFolder();
  const history = openHistory(folder);
  const settings = new SettingsFile(folder, (changed) => {
    nativeTheme.themeSource = changed.theme;
    notify('settings', 'onChanged', changed);
  });
  nativeTheme.themeSource = settings.read().theme;
  return {
    folder,
    history,
    matches: new Matches(history, (view) => notify('match', 'onChanged', view)),
    settings,
    chance: chanceFrom(process.env),
    solutions: createSolutions(new SolutionCache(folder)),
  };
}
