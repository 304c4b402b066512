import type { Badge } from '../../shared/model/badge';
import { fail, ok, type Result } from '../../shared/model/result';
import { badgeSchema } from '../formats/badge';
import { readLenientJson } from '../formats/json/readLenientJson';
import { catalogueBadges } from '../game/dice/badgeCatalogue';
import { readLimitedText } from './readLimited';

const MAX_BADGE_BYTES = 64 * 1024;

/** A refusal of its text calls the file `fileName`. */
export function loadBadgeFile(path: string, fileName: string): Result<Badge> {
  const text = readLimitedText(path, MAX_BADGE_BYTES);
  return text.ok ? readLenientJson(text.value, badgeSchema, fileName) : text;
}

/** A badge of the catalogue by its id, the badge at a path, or null for `none`. */
export function loadBadge(idOrPath: string): Result<Badge | null> {
  const id = idOrPath.trim().toLowerCase();
  const listed = catalogueBadges.find((badge) => badge.id === id);
  if (listed || id === 'none') return ok(listed ?? null);
  const read = loadBadgeFile(idOrPath, idOrPath);
  if (read.ok || read.error.code !== 'no-such-file') return read;
  const ids = catalogueBadges.map((badge) => badge.id).join(', ');
  return fail('no-such-badge', `${read.error.message} The catalogue's badges are ${ids}; or give none.`);
}
