import type { Face } from './dice';
import type { Choice, Decision } from './match';
import type { ActionView, Combination, KeepView, MatchView } from './view';

/** The most that can be typed for one turn. */
export const MAX_TURN_POINTS = 999_999_999;

/** What a total hides. Each is asked for where a rule needs it, and dropped where none does. Null is "not told". */
export interface TurnDetails {
  /** Left after a bank, or thrown for a Farkle. */
  dice?: number | null;
  /** At stake in a Farkle. */
  lost?: number | null;
}

/** What the person who keeps score may enter. Faces come in any order. */
export type Entry =
  | ({ type: 'total'; points: number } & TurnDetails)
  /** `special` is the throw that ended the turn, by its place in the rules. */
  | ({ type: 'farkle'; special?: number } & TurnDetails)
  | { type: 'throw'; faces: readonly Face[] }
  | Decision
  | { type: 'set-aside'; faces: readonly Face[]; then: Choice['then']; badge?: boolean }
  | { type: 'spend' }
  | { type: 'adjust'; seat: number; points: number; reason: string }
  | { type: 'sit-out' }
  | { type: 'join'; name: string; headStart?: number }
  | { type: 'resign'; seat: number };

/** What a turn should have been. A total of 0 is a Farkle. */
export type CorrectedTurn = ({ type: 'total'; points: number } & TurnDetails) | { type: 'sit-out' };

/** Enter the turn again with this detail. */
export interface Question {
  detail: keyof TurnDetails;
  title: string;
  /** Why it matters. */
  reason: string;
  /** A number of points has none of these: it is typed. */
  answers: { value: number; label: string }[];
  /** The words for answering null. */
  otherwise: string;
}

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
    /** The least that a total may be. */
    least: number;
    /** Under an exact finish, the total that reaches the target. */
    exactly: number | null;
    /** Whether a use of the badge can be counted now, with no throw to use it on. */
    spend: boolean;
    /** Uses of the badge in this turn. */
    spent: number;
    /** The special throws that decide more than the turn, by their places in the rules. */
    specials: { special: number; label: string }[];
  } | null;
  /** What undo would take back, and what redo would bring back. */
  undo: string | null;
  redo: string | null;
  /** The corrections that stand, oldest first. `text` says what was there before. */
  corrections: { seat: number; round: number; text: string }[];
}

/** A change is made at once, unless there is something to say or to ask first. `confirmed` overrides the warnings. */
export type Outcome = { done: true; view: ScorerView } | { done: false; warnings: string[]; question?: Question };

/** What some kept faces are worth, and what may follow. */
export interface Appraisal {
  points: number;
  combinations: readonly Combination[];
  roll: ActionView;
  bank: ActionView;
  /** The same keep with the seat's badge used on it, if it can be. */
  badge: KeepView['badge'];
}
