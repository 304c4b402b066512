import { MAX_PROFILE_BYTES } from '../../shared/protocol/channels/profiles';
import type { Profile } from '../../shared/model/profile';
import { fail, ok, type Result } from '../../shared/model/result';
import { listed } from '../../shared/text/words';
import { readProfile } from '../formats/profile';
import { readLimitedText } from './readLimited';
import { isShipped, SHIPPED_IDS, shippedProfile } from './shippedProfiles';

/** A shipped profile by its file name (`tavern`), or the profile at a path. */
export function loadProfile(idOrPath: string): Result<Profile> {
  if (isShipped(idOrPath)) return ok(shippedProfile(idOrPath));
  const text = readLimitedText(idOrPath, MAX_PROFILE_BYTES);
  if (text.ok) return readProfile(text.value, idOrPath);
  if (text.error.code !== 'no-such-file') return text;
  const id = idOrPath.toLowerCase().replace(/\.json$/, '');
  if (isShipped(id)) return ok(shippedProfile(id));
  return fail('no-such-profile', `${text.error.message} The shipped rules are ${listed(SHIPPED_IDS)}.`);
}
