import { advisorChannels } from './api/advisor';
import type { Calls } from './api/channel';
import { diceChannels } from './api/dice';
import { editorChannels } from './api/editor';
import { coachChannels } from './api/coach';
import { historyChannels, playersChannels, statsChannels } from './api/history';
import { matchChannels } from './api/match';
import { printingChannels } from './api/printing';
import { profilesChannels } from './api/profiles';
import { perfectPlayChannels } from './api/perfectPlay';
import { scoreboardChannels, scorerChannels, sheetsChannels } from './api/scorer';
import { reviewChannels } from './api/review';
import { settingsChannels } from './api/settings';
import { shellChannels } from './api/shell';

/** Every channel between the processes. The preload and the main process's handlers are both derived from it. */
export const channels = {
  advisor: advisorChannels,
  coach: coachChannels,
  dice: diceChannels,
  editor: editorChannels,
  history: historyChannels,
  match: matchChannels,
  perfectPlay: perfectPlayChannels,
  players: playersChannels,
  printing: printingChannels,
  profiles: profilesChannels,
  scoreboard: scoreboardChannels,
  scorer: scorerChannels,
  review: reviewChannels,
  settings: settingsChannels,
  sheets: sheetsChannels,
  shell: shellChannels,
  stats: statsChannels,
};

export type Channels = typeof channels;

/** `window.farkle` */
export type FarkleApi = { [Group in keyof Channels]: Calls<Channels[Group]> };

export function channelName(group: string, name: string): string {
  return `${group}:${name}`;
}
