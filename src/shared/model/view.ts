import type { Die, Face, Pip } from './dice';
import type { Choice, MatchSetup, OpponentId, Stage, TurnResult } from './match';
import type { Profile } from './profile';

export interface Combination {
  name: string;
  faces: readonly Face[];
  points: number;
}

/** A profile in plain words. */
export interface RuleCard {
  /** One short line, such as "First to 4,000 · six dice · hot dice". */
  summary: string;
  /** Every combination that is on. `faces` is an example, and `worth` is "1,500" or "2 × the triple". */
  combinations: { name: string; faces: readonly Face[]; worth: string }[];
  /** The rules of the turn, the ending and the Devil's Head, a sentence or two each. */
  rules: { topic: string; text: string }[];
}

export interface SeatView {
  name: string;
  opponent: OpponentId | null;
  score: number;
  headStart: number;
  farklesInARow: number;
  resigned: boolean;
  helped: boolean;
  /** Whether the seat can still win: not once it has resigned or is left out of a play-off. */
  contending: boolean;
  /** A secret set is shown as the default set until the match is over. */
  dice: readonly Die[];
  secret: boolean;
}

export interface TableDie {
  /** Its place in the seat's set. */
  die: number;
  /** `hand`: about to be thrown. `table`: just thrown. `tray`: set aside. */
  place: 'hand' | 'table' | 'tray';
  /** What it last showed in this turn. */
  face: Face | null;
}

/** A button: what it says, and why it cannot be pressed. */
export interface ActionView {
  label: string;
  barred: string | null;
}

export interface KeptView {
  dice: readonly number[];
  points: number;
  combinations: readonly Combination[];
  /** The face that each Devil's Head of the keep stands for. */
  headsAs: readonly Pip[];
}

export interface KeepView extends KeptView {
  /** No die is left to throw. */
  hotDice: boolean;
  /** Throwing on would be the one bonus throw. */
  bonus: boolean;
  roll: ActionView;
  bank: ActionView;
}

/** The dice of one turn, as they lie. */
export interface TurnScene {
  seat: number;
  dice: TableDie[];
  /** Every keep of the turn so far, also those from before hot dice. */
  kept: KeptView[];
  /** Throws so far. The dice tumble when it grows. */
  throws: number;
  /** How often the turn has set aside every die. */
  hotDice: number;
  /** The turn went on to its bonus throw, which is its last. */
  bonus: boolean;
}

export interface TurnView extends TurnScene {
  /** Set aside before the throw on the table. */
  stake: number;
  /** The least that this turn may bank. */
  minimum: number;
  /** In a last round or a play-off, what this turn must bank to take the lead. */
  toLead: number | null;
  /** The throw to be made, or null while one is on the table. */
  throw: ActionView | null;
  /** Every legal selection from the throw on the table, the best-scoring first. */
  keeps: KeepView[];
}

export interface MatchView {
  id: string;
  /** Entries in the log. A move names the step that it answers, so that a repeated request does nothing. */
  step: number;
  kind: MatchSetup['kind'];
  profile: Profile;
  card: RuleCard;
  seats: SeatView[];
  /** The seats that the viewer plays. At the app's own window they are those of every person. */
  yourSeats: readonly number[];
  /** The seat that is spoken to as "you": the viewer's only one, unless they merely keep the score. */
  you: number | null;
  stage: Stage;
  /** The tie that brought a play-off, or why a last round has just been called off. */
  stageReason: string | null;
  round: number;
  /** The score sheet, in playing order. */
  turns: TurnResult[];
  winners: readonly number[];
  /** Null once the match is over. */
  turn: TurnView | null;
  /** The turn that has just ended, until the next throw, so that a Farkle or a bank can be shown. */
  lastTurn: (TurnScene & { result: TurnResult }) | null;
}

/** What a player at a virtual table may ask for. A keep that throws on includes that throw. */
export type Move = { type: 'throw' } | ({ type: 'keep' } & Choice) | { type: 'resign'; seat: number };
