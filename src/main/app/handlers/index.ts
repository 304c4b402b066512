import type { AllHandlers } from '../ipc';
import type { Services } from '../services';
import { matchHandlers } from './match';
import { settingsHandlers } from './settings';

export function allHandlers(services: Services): AllHandlers {
  return {
    match: matchHandlers(services),
    settings: settingsHandlers(services),
    shell: {},
  };
}
