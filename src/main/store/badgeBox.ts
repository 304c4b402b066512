import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { Refusal } from '../../shared/model/result';
import type { BadgeBox, BadgeEntry, BoxBadge } from '../../shared/protocol/channels/badges';
import { badgeSchema } from '../formats/badge';
import { catalogueBadges, tavernTables } from '../game/dice/badgeCatalogue';
import { BoxFile, withItem } from './boxFile';

export const boxBadgeSchema = badgeSchema.refine(({ id }) => id !== undefined, {
  path: ['id'],
  message: 'is missing. Give the badge one that no other has.',
}) as z.ZodType<BoxBadge>;

const fileSchema = z.strictObject({
  format: z.literal(1),
  owned: z.array(z.string().trim()).default([]),
  badges: z.array(boxBadgeSchema).default([]),
});

type Contents = Omit<z.output<typeof fileSchema>, 'format'>;

function listedBadge(id: string): BoxBadge | undefined {
  return catalogueBadges.find((badge) => badge.id === id);
}

/** The badges that the user owns, has corrected and has made. */
export class BadgeBoxFile {
  private readonly file: BoxFile<z.output<typeof fileSchema>>;

  constructor(
    folder: string,
    private readonly onChange: (box: BadgeBox) => void = () => {},
  ) {
    this.file = new BoxFile(join(folder, 'badge-box.json'), fileSchema);
  }

  read(): BadgeBox {
    const { owned, badges } = this.file.read();
    const saved = new Map(badges.map((badge) => [badge.id, badge]));
    const entry = (badge: BoxBadge, origin: BadgeEntry['origin']): BadgeEntry => ({
      badge,
      origin,
      owned: owned.includes(badge.id),
    });
    const own = [...saved.values()].filter(({ id }) => !listedBadge(id)).map((badge) => entry(badge, 'own'));
    const listed = catalogueBadges.map((badge) =>
      entry(saved.get(badge.id) ?? badge, saved.has(badge.id) ? 'corrected' : 'catalogue'),
    );
    return { badges: [...own, ...listed], tables: tavernTables };
  }

  startAfresh(): string {
    const kept = this.file.setAside();
    this.onChange(this.read());
    return kept;
  }

  own(id: string, isOwned: boolean): void {
    const { owned, badges } = this.file.read();
    if (!listedBadge(id) && !badges.some((badge) => badge.id === id)) {
      throw new Refusal('no-such-badge', 'That badge is no longer in the box.');
    }
    const others = owned.filter((other) => other !== id);
    this.write({ owned: isOwned ? [...others, id] : others, badges });
  }

  save(badge: BoxBadge): void {
    const listed = listedBadge(badge.id);
    if (isDeepStrictEqual(badge, listed)) return this.remove(badge.id);
    const { owned, badges } = this.file.read();
    const isNew = !listed && !badges.some(({ id }) => id === badge.id);
    this.write({ owned: isNew ? [...owned, badge.id] : owned, badges: withItem(badges, badge, 'badges') });
  }

  remove(id: string): void {
    const { owned, badges } = this.file.read();
    this.write({
      owned: listedBadge(id) ? owned : owned.filter((other) => other !== id),
      badges: badges.filter((badge) => badge.id !== id),
    });
  }

  private write(contents: Contents): void {
    this.file.write(contents);
    this.onChange(this.read());
  }
}
