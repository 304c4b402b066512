import type { Face } from './dice';
import type { Choice } from './match';
import type { ActionView, Combination, MatchView } from './view';

export const MAX_SHEET_BYTES = 1024 * 1024;

/** The most that can be typed for one turn. */
export const MAX_TURN_POINTS = 999_999_999;

/** What the person who keeps score may enter. Faces come in any order. */
export type Entry =
  | { type: 'total'; points: number }
  | { type: 'farkle' }
  | { type: 'throw'; faces: readonly Face[] }
  | ({ type: 'keep' } & Choice)
  | { type: 'set-aside'; faces: readonly Face[]; then: Choice['then'] }
  | { type: 'sit-out' }
  | { type: 'join'; name: string; headStart?: number }
  | { type: 'resign'; seat: number };

/** What a turn should have been. A total of 0 is a Farkle. */
export type CorrectedTurn = { type: 'total'; points: number } | { type: 'sit-out' };

/** A match of real dice, with all that its keypad and its scoreboard show. */
export interface ScorerView {
  match: MatchView;
  /** Milliseconds since 1970. */
  startedAt: number;
  /** "Ben needs 1,350 to win", or "Ann wins with 10,050". */
  headline: string;
  /** What else bears on this turn, such as a minimum or a penalty. */
  reminders: string[];
  /** One for each button of the keypad. */
  combinations: Combination[];
  /** Null once the match is over. */
  hand: {
    dice: number;
    /** Whether the seat's set has a Devil's Head. */
    head: boolean;
    /** The faces of each keep of this turn. */
    kept: (readonly Face[])[];
    /** Whether every throw of this turn has been entered. */
    seen: boolean;
    /** The button for a throw that scores nothing. */
    farkle: string;
  } | null;
  /** What undo would take back, and what redo would bring back. */
  undo: string | null;
  redo: string | null;
  /** The corrections that stand, oldest first. `text` says what was there before. */
  corrections: { seat: number; round: number; text: string }[];
}

/** A change is made at once, unless there is something to say first. Asking again with `confirmed` makes it. */
export type Outcome = { done: true; view: ScorerView } | { done: false; warnings: string[] };

/** What some kept faces are worth, and what may follow. */
export interface Appraisal {
  points: number;
  combinations: readonly Combination[];
  roll: ActionView;
  bank: ActionView;
}

/** A score sheet as it was read, before it is saved. */
export interface SheetPreview {
  match: MatchView;
  headline: string;
  warnings: string[];
}
