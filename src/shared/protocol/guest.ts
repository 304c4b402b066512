/** What a guest's browser and the app say to each other, as JSON over one WebSocket. */
import type { Result } from '../model/result';
import type { ScorerView } from '../model/scorer';
import type { SeriesView } from '../model/series';
import type { Settings } from '../model/settings';
import type { MatchView } from '../model/view';
import type { MatchStep } from './channels/match';
import type { Guest } from './channels/phones';
import type { Patch } from './patch';

export const SOCKET_PATH = '/table';
export const CODE_DIGITS = 6;
/** The app says something this often, so that a phone can tell a quiet table from a lost network. */
export const BEAT_MS = 5000;

/** All that a guest may ask of the host. */
export const GUEST_REQUESTS = ['match:play', 'scorer:enter', 'scorer:appraise', 'scorer:undo', 'coach:hint'] as const;
export type GuestRequest = (typeof GUEST_REQUESTS)[number];

/** All that guests are told. It is the same for each, and so is put into words once. */
export interface SharedTable {
  /** Null if it cannot be opened, as once it is deleted. */
  match: MatchView | null;
  /** With real dice. */
  pad: Omit<ScorerView, 'match'> | null;
  /** The one that the match is of. */
  series: SeriesView | null;
  /** The people who play on a guest's phone. */
  taken: string[];
  hints: boolean;
  speed: Settings['speed'];
}

/** What a guest is told of themselves. */
export interface You extends Guest {
  /** While the match stands here, its latest entry is their own. */
  undoAt: MatchStep | null;
}

/** Any one of these lets a browser in. `key` is that of a guest who has been in before. */
export interface Pass {
  key?: string;
  secret?: string;
  code?: string;
}

export type FromGuest =
  | ({ type: 'hello' } & Pass)
  /** Null gives up the seat, or the asking. */
  | { type: 'ask-for'; player: string | null }
  | { type: 'request'; serial: number; channel: string; input: unknown };

/** Why a guest is not let in, or must go. */
export type Farewell =
  'not-invited' | 'wrong-code' | 'no-more-tries' | 'full' | 'sent-away' | 'opened-elsewhere' | 'ended';

export type ToGuest =
  | { type: 'welcome'; key: string; secret: string | null; you: You; table: SharedTable }
  | { type: 'you'; you: You }
  | { type: 'table'; patch: Patch }
  | { type: 'answer'; serial: number; result: Result<unknown> }
  | { type: 'beat' }
  | { type: 'farewell'; reason: Farewell };
