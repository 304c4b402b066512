import type { Channels } from '../../../shared/protocol/api';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { diceHandlers } from './dice';
import { editorHandlers } from './editor';
import { advisorHandlers } from './advisor';
import { badgesHandlers } from './badges';
import { coachHandlers } from './coach';
import { historyHandlers } from './history';
import { matchHandlers } from './match';
import { perfectPlayHandlers } from './perfectPlay';
import { playersHandlers } from './players';
import { printingHandlers } from './printing';
import { profilesHandlers } from './profiles';
import { scoreboardHandlers } from './scoreboard';
import { scorerHandlers } from './scorer';
import { reviewHandlers } from './review';
import { seriesHandlers } from './series';
import { settingsHandlers } from './settings';
import { sheetsHandlers } from './sheets';
import { dailyHandlers } from './daily';
import { practiceHandlers } from './practice';
import { recordsHandlers } from './records';
import { roadHandlers } from './road';
import { statsHandlers } from './stats';

/** All but those of the phones, which `lan/` adds. */
export function allHandlers(services: Services): {
  [Group in Exclude<keyof Channels, 'phones'>]: Handlers<Channels[Group]>;
} {
  return {
    advisor: advisorHandlers(services),
    badges: badgesHandlers(services),
    coach: coachHandlers(services),
    dice: diceHandlers(services),
    editor: editorHandlers(),
    history: historyHandlers(services),
    match: matchHandlers(services),
    perfectPlay: perfectPlayHandlers(services),
    players: playersHandlers(services),
    printing: printingHandlers(),
    profiles: profilesHandlers(services),
    scoreboard: scoreboardHandlers(services),
    scorer: scorerHandlers(services),
    review: reviewHandlers(services),
    series: seriesHandlers(services),
    settings: settingsHandlers(services),
    sheets: sheetsHandlers(services),
    daily: dailyHandlers(services),
    practice: practiceHandlers(services),
    records: recordsHandlers(services),
    road: roadHandlers(services),
    shell: {},
    stats: statsHandlers(services),
  };
}
