import type { Settings } from '../../model/settings';
import { notice, request } from './channel';

export const settingsChannels = {
  read: request<void, Settings>(),
  change: request<Partial<Settings>, Settings>(),
  onChanged: notice<Settings>(),
};
