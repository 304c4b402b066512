import { notice } from './channel';

export const shellChannels = {
  /** The menu asks the main window to show a route, such as `history`. */
  onNavigate: notice<string>(),
};
