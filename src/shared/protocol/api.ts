import { advisorChannels } from './channels/advisor';
import { badgesChannels } from './channels/badges';
import type { Calls } from './channels/channel';
import { diceChannels } from './channels/dice';
import { editorChannels } from './channels/editor';
import { coachChannels } from './channels/coach';
import { historyChannels, playersChannels, statsChannels } from './channels/history';
import { matchChannels } from './channels/match';
import { printingChannels } from './channels/printing';
import { profilesChannels } from './channels/profiles';
import { perfectPlayChannels } from './channels/perfectPlay';
import { scoreboardChannels, scorerChannels, sheetsChannels } from './channels/scorer';
import { reviewChannels } from './channels/review';
import { settingsChannels } from './channels/settings';
import { shellChannels } from './channels/shell';

/** Every channel between the processes. The preload and the main process's handlers are both derived from it. */
export const channels = {
  advisor: advisorChannels,
  badges: badgesChannels,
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
