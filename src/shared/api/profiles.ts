import type { Profile } from '../profile';
import type { Result } from '../result';
import type { RuleCard } from '../view';
import { notice, request } from './channel';

export const MAX_PROFILE_BYTES = 256 * 1024;

export interface ProfileEntry {
  /** A shipped profile's name (`tavern`), or the name of the user's file with its ending (`our-rules.json`). */
  id: string;
  /** The profile's name, or its file's where it cannot be read. */
  name: string;
  shipped: boolean;
  headline: boolean;
  rules: Result<{ profile: Profile; card: RuleCard }>;
}

export const profilesChannels = {
  /** The shipped profiles, the headline ones first, and then the user's own by name. */
  list: request<void, ProfileEntry[]>(),
  /** A file in the library was added, changed or removed, by the app or by another program. */
  onChanged: notice<null>(),
};
