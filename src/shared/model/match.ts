import type { Badge } from './badge';
import type { Die, Face } from './dice';
import type { Profile } from './profile';

export const MAX_SEATS = 12;
export const MAX_NAME_LENGTH = 40;
export const MAX_TEAM = 12;
export const MAX_REASON_LENGTH = 120;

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
  badge?: Badge;
  /** Makes the seat a team, whose members take its turns in this order. */
  members?: readonly string[];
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
  /** The seat's badge is used with this keep. */
  badge?: boolean;
}

export const CHANGES = ['chance', 'rethrow', 'extra', 'set'] as const;

/** A change to the throw on the table: the second chance, or a badge's. A throw of `dice` follows, but for `set`. */
export interface Change {
  how: (typeof CHANGES)[number];
  /** Places in the set. The extra die's is the one after the last. */
  dice: readonly number[];
}

/** Whatever a player can choose. */
export type Decision =
  | ({ type: 'keep' } & Choice)
  | ({ type: 'change' } & Change)
  /** Accepts a Farkle that could have been changed. */
  | { type: 'pass' }
  /** Piggybacks on the dice on offer, or starts afresh. A throw declines them too. */
  | { type: 'take' }
  | { type: 'decline' };

/** A turn of real dice, told without its throws. Beside its points it holds only what the rules ask for. */
export interface TurnTotal {
  /** 0 is a Farkle. */
  points: number;
  /** Left after a bank, or thrown for a Farkle. */
  dice?: number;
  /** At stake in a Farkle. */
  lost?: number;
  /** The special throw that ended the turn, by its place in the rules. */
  special?: number;
}

export type MatchEvent =
  /** One face for each die that is thrown, in the order of the set. */
  | { type: 'throw'; faces: readonly Face[] }
  | Decision
  | { type: 'resign'; seat: number }
  /** The coach helped this seat. */
  | { type: 'help'; seat: number }
  /** Real dice only. */
  | ({ type: 'total' } & TurnTotal)
  /**
   * Real dice only: the faces kept from a throw that was not entered. With none, that throw scored nothing.
   * `dice` gives each face its place in the set; without it they go on the first dice that can show them.
   */
  | { type: 'set-aside'; faces: readonly Face[]; dice?: readonly number[]; then: Choice['then']; badge?: boolean }
  /** Real dice only: the scorekeeper adds or takes points, for a rule that the format lacks. */
  | { type: 'adjust'; seat: number; points: number; reason: string }
  /** Real dice only: the badge was used on a throw or a keep that is not entered. */
  | { type: 'spend' }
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

/** A rule that moved a score as a turn ended, beyond the bank itself and the penalty for Farkles in a row. */
export interface Strike {
  rule: 'barrel' | 'reset' | 'overtaking' | 'to-lowest' | 'full-set' | 'tries';
  seat: number;
  /** Added to that seat's score: below 0 for a loss. */
  points: number;
}

/** One cell of the score sheet. */
export interface TurnResult {
  seat: number;
  /** From 1. It grows each time play passes the first seat. */
  round: number;
  stage: Stage;
  /**
   * `short`: barred from banking with no throw left. `overshot`: past an exact target. Both count as a Farkle.
   * `wins` and `out` are special throws.
   */
  outcome: 'bank' | 'farkle' | 'short' | 'overshot' | 'wins' | 'out' | 'sat-out';
  /** Banked. */
  points: number;
  /** At stake when the turn was lost. */
  lost: number;
  /** All that the rules took off this seat's score, its own strikes included. */
  penalty: number;
  /** The seat's score after the turn. */
  score: number;
  /** Entered as a total or by the faces kept, so its throws are not all known. */
  byTotal: boolean;
  strikes?: readonly Strike[];
  /** The name of the special throw that ended the turn. */
  special?: string;
}
