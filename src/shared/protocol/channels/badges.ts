import type { Badge, TavernTable } from '../../model/badge';
import { notice, request } from './channel';

export type BoxBadge = Badge & { id: string };

export interface BadgeEntry {
  badge: BoxBadge;
  /** A `corrected` one stands in for the catalogue's badge of the same id. */
  origin: 'catalogue' | 'corrected' | 'own';
  owned: boolean;
}

export interface BadgeBox {
  /** The user's own, and then the catalogue's. */
  badges: BadgeEntry[];
  tables: readonly TavernTable[];
}

export const badgesChannels = {
  /** Refused with the code `box-unreadable` if its file cannot be read. So is every change, until `startAfresh`. */
  box: request<void, BadgeBox>(),
  /** Renames an unreadable file, and gives its new path. */
  startAfresh: request<void, string>(),
  own: request<{ id: string; owned: boolean }, void>(),
  /** With an id of the catalogue it corrects that badge. With one that is not in the box it is added, and owned. */
  save: request<BoxBadge, void>(),
  /** Deletes a badge of the user's own, or takes back a correction. */
  remove: request<{ id: string }, void>(),
  /** Asks for files, and adds the badge in each. `refused` has the reason for each that was not added. */
  importFiles: request<void, { added: string[]; refused: string[] }>(),
  /** Asks where to save it. False if that was cancelled. */
  exportFile: request<Badge, boolean>(),
  onChanged: notice<BadgeBox>(),
};
