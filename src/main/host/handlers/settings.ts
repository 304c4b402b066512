import { z } from 'zod';
import type { settingsChannels } from '../../../shared/protocol/channels/settings';
import { settingsChangeSchema } from '../../store/settings';
import type { Handlers } from '../handler';
import type { Services } from '../services';

export function settingsHandlers({ settings, computerTurns }: Services): Handlers<typeof settingsChannels> {
  return {
    read: { input: z.void(), answer: () => settings.read() },
    change: {
      input: settingsChangeSchema,
      answer(changes) {
        const changed = settings.change(changes);
        if (changes.speed) computerTurns.repace();
        return changed;
      },
    },
  };
}
