import type { Die, Face } from './dice';
import type { Profile } from './profile';

export const MAX_SEATS = 12;
export const MAX_NAME_LENGTH = 40;

export const OPPONENT_IDS = ['perfect', 'steady', 'cautious', 'reckless', 'novice'] as const;
export type OpponentId = (typeof OPPONENT_IDS)[number];

export interface SeatSetup {
  name: string;
  /** Set where the computer plays this seat. */
  opponent?: OpponentId;
  headStart?: number;
  /** The seat's own set. Without one it throws the profile's default set. */
  dice?: readonly Die[];
  /** The set looks ordinary until the match is over. A computer that brings none to a new match may draw a cheat's. */
  secret?: boolean;
}

/** All that is fixed when a match starts. Seats are in playing order. */
export interface MatchSetup {
  /** `virtual`: the app throws. `real`: people throw, and the app keeps score. */
  kind: 'virtual' | 'real';
  profile: Profile;
  seats: readonly SeatSetup[];
}

/** What a player does with a throw. `dice` are places in the seat's set, so that each die keeps its identity. */
export interface Choice {
  dice: readonly number[];
  then: 'roll' | 'bank';
}

export type MatchEvent =
  /** One face for each die in hand, in the order of the set. */
  | { type: 'throw'; faces: readonly Face[] }
  | ({ type: 'keep' } & Choice)
  | { type: 'resign'; seat: number }
  /** The coach helped this seat. */
  | { type: 'help'; seat: number }
  /** Real dice only: the whole turn's points, or 0 for a Farkle. */
  | { type: 'total'; points: number }
  /**
   * Real dice only: the faces kept from a throw that was not entered. With none, that throw scored nothing.
   * `dice` gives each face its place in the set; without it they go on the first dice that can show them.
   */
  | { type: 'set-aside'; faces: readonly Face[]; dice?: readonly number[]; then: Choice['then'] }
  /** Real dice only. */
  | { type: 'sit-out' }
  /** Real dice only: a late player takes the last seat. */
  | { type: 'join'; name: string; headStart?: number };

/** Real dice only: replaces `remove` events from index `from`. The log only grows, so a correction stays in it. */
export interface Amendment {
  type: 'amend';
  reason: 'undo' | 'redo' | 'correction';
  from: number;
  remove: number;
  insert: readonly MatchEvent[];
}

export type LogEntry = MatchEvent | Amendment;

/** A match is its set-up and its log. All else is worked out from those. */
export interface MatchRecord {
  id: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  setup: MatchSetup;
  log: readonly LogEntry[];
}

export type Stage = 'open' | 'last-round' | 'play-off' | 'over';

/** One cell of the score sheet. */
export interface TurnResult {
  seat: number;
  /** From 1. It grows each time play passes the first seat. */
  round: number;
  stage: Stage;
  /** `short`: under the minimum with no throw left, which counts as a Farkle. */
  outcome: 'bank' | 'farkle' | 'short' | 'sat-out';
  /** Banked. */
  points: number;
  /** At stake when the turn was lost. */
  lost: number;
  /** Taken off the score for too many Farkles in a row. */
  penalty: number;
  /** The seat's score after the turn. */
  score: number;
  /** Entered as a total or by the faces kept, so its throws are not all known. */
  byTotal: boolean;
}
