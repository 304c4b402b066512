import type { Badge } from '../../model/badge';
import type { Die, Face } from '../../model/dice';
import type { Hint } from '../../model/hint';
import type { Decision } from '../../model/match';
import type { Profile } from '../../model/profile';
import type { StandingBounds } from '../../model/standingBounds';
import { notice, request } from './channel';
import type { Lineup } from './perfectPlay';

/** The user's, and then the other player's. */
export type Pair<Value> = [mine: Value, theirs: Value];

/** A match of two that is played elsewhere, with the user to throw. */
export interface AdvisorPosition {
  scores: Pair<number>;
  /** In a row, where the rules have a penalty. */
  farkles: Pair<number>;
  /** Whether the user threw first, which matters only with equal turns. */
  wentFirst: boolean;
  /** Set aside before this throw. */
  stake: number;
  /** The places in the user's set of the dice in hand. A badge's extra die has the place after the last. */
  hand: number[];
  /** As typed so far, in the order of the dice to throw. One more uses a badge's extra die. */
  faces: Face[];
  /** The user's share of the win, once a turn of theirs has ended the match. Scores alone do not show that. */
  won?: number;
  /** Left of each badge. Without it, all. */
  uses?: Pair<number>;
  /** The next five are for the rules that ask: see `StandingBounds`. */
  tries?: Pair<number>;
  staysOn?: Pair<boolean>;
  round?: number;
  toBeat?: number;
  offer?: { dice: number; stake: number };
  /** How the turn came to `stake` and `hand`, while the advisor has followed it. It holds what else the turn remembers. */
  followed?: FollowedTurn;
}

export interface FollowedTurn {
  from: { stake: number; hand: number[]; uses: number };
  events: (Decision | { type: 'throw'; faces: readonly Face[] })[];
  /** While a throw is being changed: for each die of the hand its face, or null if it is to be thrown. */
  lying?: readonly (Face | null)[];
}

/** All that the advisor shows, so that its two windows can take over from each other. */
export interface AdvisorEntries {
  profileId: string;
  target: number;
  /** Ids of saved sets. Null is ordinary dice, or the default set where the rules allow no other. */
  sets: Pair<string | null>;
  /** Ids of badges. */
  badges?: Pair<string | null>;
  /** The name of a tavern's table. */
  table?: string | null;
  position: AdvisorPosition;
}

export interface AdvisorQuestion {
  profile: Profile;
  sets: Pair<readonly Die[] | null>;
  badges?: Pair<Badge | null>;
  position: AdvisorPosition;
}

/** What the advisor has to ask for under some rules and badges. */
export interface AdvisorFields extends StandingBounds {
  /** Null where there is none. */
  target: number | null;
  /** Who threw first makes a difference. */
  order: boolean;
  startScores: Pair<number>;
  /** 0 for a badge that is always on, or that Defence cancels. */
  mostUses: Pair<number>;
  cancelled: Pair<boolean>;
  /** The user's badge can add a die to a throw. */
  extraDie: boolean;
}

/** How the user stands once their turn has ended. */
export interface TurnEnd {
  banked: number;
  score: number;
  farkles: number;
  /** The user's share of the win, if that turn ended the match. */
  won: number | null;
}

export interface AdvisorAnswer {
  /** With an estimate: whose solution would make it exact. */
  lineup?: Lineup;
  exact: boolean;
  /** The user's chance of winning, with the throw if it is complete. */
  win: number;
  /** The complete throw in the order of the dice thrown. It differs from what was typed where a die cannot show that face. */
  faces: Face[] | null;
  hint: Hint | null;
  /** Set where the throw itself ended the turn, as a Farkle or a bonus throw does. */
  ended: TurnEnd | null;
  /** For each of the hint's choices. Null for one that throws on. */
  afterChoices: (TurnEnd | null)[];
  /** What a throw that leaves no choice comes to, in a sentence. */
  outcome: string | null;
  /** The position after each of the hint's choices, or else after a throw that left no choice. */
  next: AdvisorPosition[];
}

export const advisorChannels = {
  advise: request<AdvisorQuestion, AdvisorAnswer>(),
  fields: request<Pick<AdvisorQuestion, 'profile' | 'badges'>, AdvisorFields>(),
  /** Kept until the app ends. */
  keepSheet: request<AdvisorEntries, void>(),
  sheet: request<void, AdvisorEntries | null>(),
  /** Opens or raises the compact window, which stays above others. */
  openCompact: request<void, void>(),
  closeCompact: request<void, void>(),
  isCompact: request<void, boolean>(),
  onCompact: notice<boolean>(),
};
