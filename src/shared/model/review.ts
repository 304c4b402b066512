import type { Face } from './dice';
import type { Choice, Decision } from './match';
import type { MatchView } from './view';

export const GRADES = ['doubtful', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** A place in a match: the number of its events that have happened. */
export type ReplayPoint = number;

/** A match event by event, for its replay. */
export interface Timeline {
  startedAt: number;
  /** For each position, what has just happened. */
  captions: string[];
  /** For each turn of the score sheet, the position at its end. */
  turnEnds: ReplayPoint[];
  /** The match as it stands now. */
  end: MatchView;
}

/** For a move that is no keep, `dice` are those that it changes, and `then` is `bank` if it ends the turn. */
export interface GradedChoice extends Choice {
  decision: Decision;
  faces: readonly Face[];
  /** The turn's points with this keep. */
  stake: number;
  /** In words, such as "Keep 1 5 and throw 4 dice". */
  text: string;
  /** What it gives away, against the best choice. */
  loss: number;
  grade: Grade | null;
}

/** A decision that gave enough away to be graded. */
export interface Slip {
  /** With the throw on the table, or the dice on offer. */
  position: ReplayPoint;
  seat: number;
  round: number;
  thrown: { die: number; face: Face }[];
  made: GradedChoice & { grade: Grade };
  best: GradedChoice;
  /** Why the best choice is better, in a sentence. */
  reason: string;
  /** Where the badge was at fault, such as "Used Tin badge of fortune too early". */
  fault: string | null;
  /** Every way to play the throw, die by die, so that a puzzle can grade any answer. */
  choices: GradedChoice[];
}

/** Each figure is in the player's own chance of winning, or in points in a solo match. */
export interface PlayerReview {
  name: string;
  computer: boolean;
  /** The sum of the changes that the player's throws made. */
  luck: number;
  /** The sum of what the player's decisions gave away, resigning included. */
  errors: number;
  /** The part of `errors` given up by resigning. */
  conceded: number;
  /** The change made by the player's turns that were entered by total or sat out: neither luck nor skill. */
  unseen: number;
  /** Throws and offers that left the player more than one choice. */
  decisions: number;
}

export interface TurningPoint {
  /** Just after the event. */
  position: ReplayPoint;
  seat: number;
  /** For that seat. */
  change: number;
  text: string;
}

/** For two players, start + luck₁ − luck₂ − errors₁ + errors₂ + unseen₁ − unseen₂ = result. */
export interface Review {
  exact: boolean;
  /** A solo match has no chance of winning to measure, so it counts points ahead of mean turns. */
  unit: 'chance' | 'points';
  finished: boolean;
  /** Seat 1's, before the first throw. */
  start: number;
  /** Seat 1's, at the end or as the match stands. */
  result: number;
  players: PlayerReview[];
  verdict: string;
  /** For each position, every seat's. */
  values: (readonly number[])[];
  slips: Slip[];
  turningPoints: TurningPoint[];
  /** Turns entered by total. */
  turnsLeftOut: number;
}
