import { z } from 'zod';
import type { scoreboardChannels } from '../../../shared/protocol/channels/scorer';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { whichMatchSchema } from './match';
import { ofRealDice } from './scorer';
import { desktopOf } from '../caller';

export function scoreboardHandlers({ matches }: Services): Handlers<typeof scoreboardChannels> {
  return {
    openWindow: {
      input: whichMatchSchema,
      answer: ({ id }, caller) => desktopOf(caller).openScoreboard(ofRealDice(matches.open(id)).record.id),
    },
    fullScreen: {
      input: z.strictObject({ on: z.boolean().optional() }),
      answer: ({ on }, caller) => desktopOf(caller).setFullScreen(on),
    },
    keepAwake: {
      input: z.strictObject({ on: z.boolean() }),
      answer: ({ on }, caller) => desktopOf(caller).keepAwake(on),
    },
  };
}
