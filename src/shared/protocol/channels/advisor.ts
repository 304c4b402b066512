import type { Die, Face } from '../../model/dice';
import type { Hint } from '../../model/hint';
import type { Profile } from '../../model/profile';
import { notice, request } from './channel';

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
  /** The places in the user's set of the dice to throw. */
  hand: number[];
  /** As typed so far, in the order of `hand`. */
  faces: Face[];
  /** The user's share of the win, once a turn of theirs has ended the match. Scores alone do not show that. */
  won?: number;
}

/** All that the advisor shows, so that its two windows can take over from each other. */
export interface AdvisorEntries {
  profileId: string;
  target: number;
  /** Ids of saved sets. Null is the default set. */
  sets: Pair<string | null>;
  position: AdvisorPosition;
}

export interface AdvisorQuestion {
  profile: Profile;
  sets: Pair<readonly Die[] | null>;
  position: AdvisorPosition;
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
  exact: boolean;
  /** The user's chance of winning, with the throw if it is complete. */
  win: number;
  /** The complete throw in the order of `hand`. It differs from what was typed where a die cannot show that face. */
  faces: Face[] | null;
  hint: Hint | null;
  /** Set where the throw itself ended the turn, as a Farkle or a bonus throw does. */
  ended: TurnEnd | null;
  /** For each of the hint's choices. Null for one that throws on. */
  afterChoices: (TurnEnd | null)[];
}

export const advisorChannels = {
  advise: request<AdvisorQuestion, AdvisorAnswer>(),
  /** Kept until the app ends. */
  keepSheet: request<AdvisorEntries, void>(),
  sheet: request<void, AdvisorEntries | null>(),
  /** Opens or raises the compact window, which stays above others. */
  openCompact: request<void, void>(),
  closeCompact: request<void, void>(),
  isCompact: request<void, boolean>(),
  onCompact: notice<boolean>(),
};
