import { z } from 'zod';
import type { printingChannels } from '../../../shared/protocol/channels/printing';
import type { Handlers } from '../../desktop/ipc';
import { printScreen, saveScreenAsPdf } from '../../desktop/printing';

export function printingHandlers(): Handlers<typeof printingChannels> {
  return {
    print: { input: z.void(), answer: (_, { window }) => printScreen(window) },
    savePdf: {
      input: z.strictObject({ name: z.string().max(1000) }),
      answer: ({ name }, { window }) => saveScreenAsPdf(window, name),
    },
  };
}
