import { nativeTheme } from 'electron';
import { dataFolder } from '../store/dataFolder';
import { openHistory, type History } from '../store/history/history';
import { SettingsFile } from '../store/settings';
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
  };
}
