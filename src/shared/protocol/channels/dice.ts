import type { Badge } from '../../model/badge';
import type { Die } from '../../model/dice';
import type {
  BoxDie,
  Catalogue,
  DiceBox,
  SetChances,
  Ranking,
  Rating,
  Reveal,
  SavedSet,
  Suspicion,
} from '../../model/diceBox';
import type { Profile } from '../../model/profile';
import type { BadgeQuestion, BadgeRanking } from '../../model/whichBadge';
import { notice, request } from './channel';
import type { MatchStep } from './match';

/** Without an id, or with one that is not in the box, it is added. */
export type ToSave<Item extends { id: string }> = Omit<Item, 'id'> & { id?: string };

export interface ImportedSets {
  added: SavedSet[];
  refused: string[];
  warnings?: string[];
}

export interface ImportedDice {
  /** Null where the dice were marked as owned. */
  set: SavedSet | null;
  count: number;
  warnings: string[];
}

export interface SetCheck extends Rating {
  /** Keeping it secret would add, remove or move a Head. */
  changedBySecrecy: boolean;
}

export interface BestSixSearch {
  profile: Profile;
  badge?: Badge;
  /** The dice that were owned when it began. */
  owned: readonly Die[];
  state: 'running' | 'done' | 'cancelled' | 'failed';
  /** Null until the first sets are rated. */
  ranking: Ranking | null;
}

export const diceChannels = {
  catalogue: request<void, Catalogue>(),
  /** Refused with the code `box-unreadable` if its file cannot be read. So is every change, until `startAfresh`. */
  box: request<void, DiceBox>(),
  /** Renames an unreadable file, and gives its new path. */
  startAfresh: request<void, string>(),
  own: request<{ id: string; count: number }, void>(),
  /** Changing a die changes it in the saved sets too. */
  saveDie: request<ToSave<BoxDie>, BoxDie>(),
  removeDie: request<{ id: string }, void>(),
  saveSet: request<ToSave<SavedSet>, SavedSet>(),
  removeSet: request<{ id: string }, void>(),
  /** Asks for files, and adds each as a set. `refused` has the reason for each that was not added. */
  importSets: request<void, ImportedSets>(),
  /** Asks for a list of the dice that the user owns. Null if that was cancelled. */
  importOwned: request<void, ImportedDice | null>(),
  /** Null if the file is no list of dice. */
  importDropped: request<{ fileName: string; bytes: Uint8Array }, ImportedDice | null>(),
  /** Asks where to save a list of dice. False if that was cancelled. */
  exportDice: request<{ name: string; dice: readonly Die[] }, boolean>(),
  onBoxChanged: notice<DiceBox>(),

  check: request<{ profile: Profile; dice: readonly Die[] }, SetCheck>(),

  /** Starts a search of the dice owned, in place of any other. It goes on when its screen is left. */
  startSearch: request<{ profile: Profile; everySet: boolean; badge?: Badge }, void>(),
  cancelSearch: request<void, void>(),
  latestSearch: request<void, BestSixSearch | null>(),
  onSearch: notice<BestSixSearch>(),
  /** A new one cancels the one before. `rival` is null for the default set. */
  duel: request<{ profile: Profile; dice: readonly Die[]; rival: readonly Die[] | null; badge?: Badge }, SetChances>(),
  cancelDuel: request<void, void>(),
  /** From 0 to 1. */
  onDuelProgress: notice<number>(),

  /** A new one cancels the one before. Its notices carry the same `ticket`. */
  rankBadges: request<BadgeQuestion & { ticket: string }, BadgeRanking>(),
  cancelBadgeRanking: request<void, void>(),
  onBadgeRanking: notice<{ ticket: string; ranking: BadgeRanking }>(),

  /** For each secret seat, from the first `step` entries of the log. */
  suspicions: request<MatchStep, Suspicion[]>(),
  /** Refused until the match is over. */
  reveal: request<{ id: string }, Reveal[]>(),
};
