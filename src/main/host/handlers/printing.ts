import { z } from 'zod';
import type { printingChannels } from '../../../shared/protocol/channels/printing';
import type { Handlers } from '../handler';
import { desktopOf, type FileKind } from '../caller';
import { saveAs } from '../saveAs';

const PDF: FileKind = { name: 'PDF', extensions: ['pdf'] };

export function printingHandlers(): Handlers<typeof printingChannels> {
  return {
    print: { input: z.void(), answer: (_, caller) => desktopOf(caller).print() },
    savePdf: {
      input: z.strictObject({ name: z.string().max(1000) }),
      answer: async ({ name }, caller) =>
        (await saveAs(caller, { title: 'Save as PDF', name, kind: PDF }, desktopOf(caller).screenAsPdf)) !== null,
    },
  };
}
