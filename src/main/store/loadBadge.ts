import type { Badge } from '../../shared/model/badge';
import { fail, ok, type Result } from '../../shared/model/result';
import { badgeSchema } from '../formats/badge';
import { readLenientJson } from '../formats/json/readLenientJson';
import { catalogueBadges } from '../game/dice/badgeCatalogue';
import { readLimitedText } from './readLimited';

const MAX_BADGE_BYTES = 64 * 1024;

/** A badge of the catalogue by its id, the badge at a path, or null for `none`. */
export function loadBadge(idOrPath: string): Result<Badge | null> {
  const id = idOrPath.trim().toLowerCase();
  const listed = catalogueBadges.find((badge) => badge.id === id);
  if (listed || id === 'none') return ok(listed ?? null);
  const text = readLimitedText(idOrPath, MAX_BADGE_BYTES);
  if (text.ok) return readLenientJson(text.value, badgeSchema, idOrPath);
  if (text.error.code !== 'no-such-file') return text;
  const ids = catalogueBadges.map((badge) => badge.id).join(', ');
  return fail('no-such-badge', `${text.error.message} The catalogue's badges are ${ids}; or give none.`);
}
