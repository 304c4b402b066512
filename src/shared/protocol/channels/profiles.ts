import type { Profile } from '../../model/profile';
import type { Result } from '../../model/result';
import type { RuleCard } from '../../model/view';
import { notice, request } from './channel';

export const MAX_PROFILE_BYTES = 256 * 1024;

/** The id of rules that have no file yet. */
export const NEW_PROFILE_ID = 'new';

export interface Rules {
  profile: Profile;
  card: RuleCard;
}

export interface ProfileEntry {
  /** A shipped profile's name (`tavern`), or the name of the user's file with its ending (`our-rules.json`). */
  id: string;
  /** The profile's name, or its file's where it cannot be read. */
  name: string;
  shipped: boolean;
  headline: boolean;
  /** The heading that a shipped profile is listed under. */
  group?: string;
  rules: Result<Rules>;
}

/** An edit that is not saved yet. It outlives the editor and the app. */
export interface Draft {
  text: string;
  /** The file's text when the edit began, which tells whether another program has changed it since. */
  base: string | null;
}

export interface ProfileDocument {
  id: string;
  /** Whether it is the user's file. Saving any other makes one. */
  own: boolean;
  /** Null where the file has gone, and only a draft is left. */
  text: string | null;
  /** The rules that it was copied from, as they were then. */
  origin: Profile | null;
  draft: Draft | null;
}

/** A file or some text that the user may add to the library. */
export interface OfferedProfile {
  source: string;
  /** Null where it could not be read at all. */
  text: string | null;
  rules: Result<Rules>;
}

export const profilesChannels = {
  /** The shipped profiles, the headline ones first, and then the user's own by name. */
  list: request<void, ProfileEntry[]>(),
  open: request<{ id: string }, ProfileDocument>(),
  /** Gives the file's id. It is refused with the code `conflict` if the file no longer holds `base`. */
  save: request<{ id: string } & Draft, string>(),
  keepDraft: request<{ id: string; draft: Draft | null }, void>(),
  /** The ids of the profiles that have one. */
  drafts: request<void, string[]>(),
  /** Gives the copy's id. */
  duplicate: request<{ id: string }, string>(),
  rename: request<{ id: string; name: string }, void>(),
  /** Gives the ticket that `restore` takes. */
  remove: request<{ id: string }, string>(),
  restore: request<{ ticket: string }, string>(),
  openFolder: request<void, void>(),

  /** Asks where. False if the user cancels. */
  exportText: request<{ name: string; text: string }, boolean>(),
  copyText: request<{ text: string }, void>(),
  /** Each of these three makes offers. */
  offerChosenFiles: request<void, void>(),
  offerClipboard: request<void, void>(),
  offerBytes: request<{ fileName: string; bytes: Uint8Array }, void>(),
  /** The offers made since the last call. */
  takeOffers: request<void, OfferedProfile[]>(),
  /** Adds a file, broken or not, and gives its id. */
  add: request<{ source: string; text: string }, string>(),

  /** A file in the library was added, changed or removed, by the app or by another program. */
  onChanged: notice<null>(),
  onOffered: notice<null>(),
};
