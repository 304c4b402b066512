import type { StudiedSlip, Unstudied } from './records';
import type { Review, Slip } from './review';
import type { MatchView } from './view';

export interface Habit {
  text: string;
  times: number;
  /** In chance of winning, over all those times. */
  cost: number;
}

export interface PracticeOverview {
  /** The costliest first. */
  habits: Habit[];
  /** The costliest few errors of the worst habit. */
  examples: (StudiedSlip & { match: string })[];
  /** The reviewed matches that the habits come from. */
  matches: number;
  /** False if the review of any of them is an estimate. */
  exact: boolean;
  /** The name of the rules that the player last played. */
  usualRules: string | null;
  /** The player's own errors that they have not yet put right. */
  ownToDo: number;
  /** Positions that were missed, and will come back. */
  missed: number;
  answered: number;
  right: number;
  unstudied: Unstudied;
}

export interface Puzzle extends Pick<Review, 'exact' | 'unit'> {
  key: string;
  /** One of the player's own errors, or else a position that is often misplayed. */
  own: boolean;
  /** It was missed before. */
  again: boolean;
  view: MatchView;
  slip: Slip;
}
