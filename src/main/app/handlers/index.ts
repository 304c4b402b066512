import type { AllHandlers } from '../ipc';
import type { Services } from '../services';
import { historyHandlers } from './history';
import { matchHandlers } from './match';
import { playersHandlers } from './players';
import { settingsHandlers } from './settings';
import { statsHandlers } from './stats';

export function allHandlers(services: Services): AllHandlers {
  return {
    history: historyHandlers(services),
    match: matchHandlers(services),
    players: playersHandlers(services),
    settings: settingsHandlers(services),
    shell: {},
    stats: statsHandlers(services),
  };
}
