import type { Badge } from './badge';
import type { Die, Face, Pip } from './dice';
import type { Change, Decision, MatchSetup, OpponentId, Stage, TurnResult } from './match';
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
  /** What it began with, a badge's points included. */
  headStart: number;
  farklesInARow: number;
  resigned: boolean;
  helped: boolean;
  /** Whether the seat can still win: not once it has resigned or is left out of a play-off. */
  contending: boolean;
  /** A secret set is shown as the default set until the match is over. */
  dice: readonly Die[];
  secret: boolean;
  badge: WornBadge | null;
  /** A team's members, in the order in which they take its turns. Empty for one player. */
  members: readonly string[];
  inPit: boolean;
  /** Turns lost in a row on the barrel, or null off it. */
  barrelTries: number | null;
  /** No turns of its own can take it to the target. */
  stuck: boolean;
}

export interface WornBadge {
  badge: Badge;
  /** Null for a badge that is always on. */
  usesLeft: number | null;
  /** The seat whose Defence cancels it. */
  cancelledBy: number | null;
}

/** Points that the scorekeeper added or took. */
export interface Adjustment {
  seat: number;
  round: number;
  /** How many turns were on the sheet before it. */
  afterTurns: number;
  points: number;
  reason: string;
  /** The seat's score after it. */
  score: number;
}

export interface TableDie {
  /** Its place in the seat's set. A badge's extra die has the place after the last. */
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
  /** What the rules would do besides, such as "A bank lands on 555: back to 0". */
  sequel?: string;
  /** It ends the turn without a bank. */
  loses?: true;
}

export interface KeptView {
  dice: readonly number[];
  points: number;
  combinations: readonly Combination[];
  /** The face that each Devil's Head of the keep stands for. */
  headsAs: readonly Pip[];
  /** The badge was used with it. `points` includes a doubling. */
  withBadge: boolean;
}

export interface KeepView extends KeptView {
  /** No die is left to throw. */
  hotDice: boolean;
  /** Throwing on would be the one bonus throw. */
  bonus: boolean;
  roll: ActionView;
  bank: ActionView;
  /** The same keep with the seat's badge used on it, if it can be. */
  badge: { points: number; roll: ActionView; bank: ActionView } | null;
}

export interface ChangeView extends Change {
  /** "Throw 2 dice again" */
  label: string;
}

/** The dice of one turn, as they lie. */
export interface TurnScene {
  seat: number;
  dice: TableDie[];
  /** Every keep of the turn so far, also those from before hot dice. */
  kept: KeptView[];
  /** Throws so far. The dice tumble when it grows. */
  throws: number;
  /** How many of those only changed the throw on the table, be it by turning a die. */
  changedThrows: number;
  /** How many of the keeps were made before the latest throw. */
  keptBefore: number;
  /** How often the turn has set aside every die. */
  hotDice: number;
  /** The turn went on to its bonus throw, which is its last. */
  bonus: boolean;
  /** Who threw, if the seat is a team. */
  member: string | null;
  /** What the turn took over by piggybacking. */
  taken: { dice: number; stake: number } | null;
  /** The change that made the latest throw what it is. Only its dice have moved, and `was` is what they showed. */
  changed: (Change & { was: readonly Face[] }) | null;
  /** Set while the latest throw is void, or a special throw: what it is, in a few words. */
  call: string | null;
  /** The rule that makes it a special throw, in a sentence. */
  specialRule: string | null;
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
  /** Every way to change the throw on the table. */
  changes: ChangeView[];
  /** Accepts the Farkle on the table, where a change could save it. */
  pass: ActionView | null;
  /** The dice that may be taken. `throw` starts afresh instead. */
  offer: { dice: number; stake: number; label: string } | null;
  /** What the rules ask of this turn or hold over it, such as "500 to get on the board". */
  reminders: string[];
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
  /** The tie that brought a play-off, why a last round has just been called off, or that the match got stuck. */
  stageReason: string | null;
  round: number;
  /** The score sheet, in playing order. */
  turns: TurnResult[];
  adjustments: Adjustment[];
  winners: readonly number[];
  /** Null once the match is over. */
  turn: TurnView | null;
  /** The turn that has just ended, until the next throw, so that a Farkle or a bank can be shown. */
  lastTurn: (TurnScene & { result: TurnResult }) | null;
}

/** What a player at a virtual table may ask for. A decision that calls for a throw includes that throw. */
export type Move = { type: 'throw' } | Decision | { type: 'resign'; seat: number };
