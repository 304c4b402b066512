import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { z } from 'zod';
import type { badgesChannels } from '../../../shared/protocol/channels/badges';
import { badgeSchema } from '../../formats/badge';
import { BadgeBoxFile, boxBadgeSchema } from '../../store/badgeBox';
import { boxIdSchema } from '../../store/diceBox';
import { loadBadgeFile } from '../../store/loadBadge';
import { desktopOf, type FileKind } from '../caller';
import type { Handlers } from '../handler';
import { saveAs } from '../saveAs';
import type { Services } from '../services';

const BADGES: FileKind = { name: 'Badges', extensions: ['json', 'jsonc'] };

const which = z.strictObject({ id: boxIdSchema });

export function badgesHandlers({ folder, notify }: Services): Handlers<typeof badgesChannels> {
  const box = new BadgeBoxFile(folder, (changed) => notify('badges', 'onChanged', changed));

  return {
    box: { input: z.void(), answer: () => box.read() },
    startAfresh: { input: z.void(), answer: () => box.startAfresh() },
    own: { input: which.extend({ owned: z.boolean() }), answer: ({ id, owned }) => box.own(id, owned) },
    save: { input: boxBadgeSchema, answer: (badge) => box.save(badge) },
    remove: { input: which, answer: ({ id }) => box.remove(id) },
    importFiles: {
      input: z.void(),
      async answer(_, caller) {
        const paths = await desktopOf(caller).chooseFiles({ title: 'Import badges', kind: BADGES, many: true });
        const read = paths.map((path) => loadBadgeFile(path, basename(path)));
        const badges = read.flatMap((badge) => (badge.ok ? [badge.value] : []));
        // With an id of its own, it replaces nothing that is in the box.
        for (const badge of badges) box.save({ ...badge, id: randomUUID() });
        return {
          added: badges.map(({ name }) => name),
          refused: read.flatMap((badge) => (badge.ok ? [] : [badge.error.message])),
        };
      },
    },
    exportFile: {
      input: badgeSchema,
      async answer({ id, ...badge }, caller) {
        const saving = { title: 'Export a badge', name: badge.name, kind: BADGES };
        return (await saveAs(caller, saving, () => `${JSON.stringify(badge, null, 2)}\n`)) !== null;
      },
    },
  };
}
