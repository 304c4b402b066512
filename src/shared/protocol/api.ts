import { advisorChannels } from './channels/advisor';
import { badgesChannels } from './channels/badges';
import type { Calls } from './channels/channel';
import { diceChannels } from './channels/dice';
import { editorChannels } from './channels/editor';
import { coachChannels } from './channels/coach';
import { historyChannels, playersChannels, statsChannels } from './channels/history';
import { matchChannels } from './channels/match';
import { phonesChannels } from './channels/phones';
import { printingChannels } from './channels/printing';
import { profilesChannels } from './channels/profiles';
import { perfectPlayChannels } from './channels/perfectPlay';
import { scoreboardChannels, scorerChannels, sheetsChannels } from './channels/scorer';
import { reviewChannels } from './channels/review';
import { seriesChannels } from './channels/series';
import { settingsChannels } from './channels/settings';
import { shellChannels } from './channels/shell';
import { dailyChannels, practiceChannels, recordsChannels, roadChannels } from './channels/solo';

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
  phones: phonesChannels,
  players: playersChannels,
  printing: printingChannels,
  profiles: profilesChannels,
  scoreboard: scoreboardChannels,
  scorer: scorerChannels,
  review: reviewChannels,
  series: seriesChannels,
  settings: settingsChannels,
  sheets: sheetsChannels,
  daily: dailyChannels,
  practice: practiceChannels,
  records: recordsChannels,
  road: roadChannels,
  shell: shellChannels,
  stats: statsChannels,
};

export type Channels = typeof channels;

/** `window.farkle` */
export type FarkleApi = { [Group in keyof Channels]: Calls<Channels[Group]> };

export function channelName(group: string, name: string): string {
  return `${group}:${name}`;
}

/** The API, given a way to ask on any channel and to listen to one. `listen` gives the function that stops it. */
export function apiOver(
  ask: (channel: string, input: unknown) => Promise<unknown>,
  listen: (channel: string, listener: (payload: unknown) => void) => () => void,
): FarkleApi {
  const groups = Object.entries(channels).map(([group, members]) => {
    const calls = Object.entries(members).map(([name, { kind }]) => {
      const channel = channelName(group, name);
      return [
        name,
        kind === 'request'
          ? (input: unknown) => ask(channel, input)
          : (listener: (payload: unknown) => void) => listen(channel, listener),
      ];
    });
    return [group, Object.fromEntries(calls)];
  });
  return Object.fromEntries(groups) as FarkleApi;
}
