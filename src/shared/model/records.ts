import type { Face } from './dice';
import type { Grade } from './review';

/** A best figure, and the match that it was set in. */
export interface Best {
  points: number;
  match: string;
  at: number;
}

export interface RulesRecords {
  rules: string;
  tenTurns: Best | null;
  turn: Best | null;
  /** The furthest behind in a match that was then won. */
  comeback: Best | null;
}

export interface Honour {
  id: string;
  name: string;
  /** How it is earned. */
  text: string;
  /** When it was first earned, and in which match if any. */
  earned: { at: number; match: string | null } | null;
  /** For one that takes several steps. */
  progress: { done: number; of: number } | null;
}

/** Some of the finished matches that have not been reviewed for this player, and how many there are in all. */
export interface Unstudied {
  ids: string[];
  count: number;
}

export interface Records {
  rules: RulesRecords[];
  honours: Honour[];
  unstudied: Unstudied;
}

export const FEATS = ['no-farkle', 'twice-hot', 'last-word', 'long-way-back', 'caught-cheat'] as const;

/** What one seat did in a finished match, as far as that shows without a review. */
export interface Feats {
  /** The best run of ten turns, if it had ten. */
  tenTurns: number | null;
  comeback: number;
  done: (typeof FEATS)[number][];
}

export interface StudiedSlip {
  position: number;
  faces: Face[];
  loss: number;
  grade: Grade;
  /** In words, such as "You bank too early with three dice". */
  habit: string;
}

/** What records and practice keep of a review, for one seat. */
export interface Study {
  exact: boolean;
  unit: 'chance' | 'points';
  luck: number;
  errors: number;
  /** The least that any rival gave away. */
  rivalErrors: number | null;
  decisions: number;
  slips: StudiedSlip[];
}

/** A finished match of one player, in which they had no help. */
export interface Outing {
  match: string;
  at: number;
  rules: string;
  seats: number;
  /** The computer's opponents at the table. */
  opponents: string[];
  won: boolean;
  bestTurn: number;
  feats: Feats;
  study: Study | null;
}
