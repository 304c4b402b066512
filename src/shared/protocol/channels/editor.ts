import type { Face, MeanTurn } from '../../model/dice';
import type { Strike } from '../../model/match';
import type { Profile } from '../../model/profile';
import type { FieldPath, Shape, TextProblem } from '../../model/reading';
import type { Combination } from '../../model/view';
import { request } from './channel';

export interface Reading {
  /** Also given for rules that cannot be played, so that the form can mend them. */
  profile: Profile | null;
  problems: TextProblem[];
}

/** Something that is allowed, but probably not meant. */
export interface Remark {
  path: FieldPath;
  text: string;
}

export interface HandFigures {
  dice: number;
  /** How many of them have a Devil's Head. */
  heads: number;
  farkle: number;
  /** The least stake at which banking is as good as throwing them. 0 is always, and null is never. */
  bankFrom: number | null;
}

export interface MatchLength {
  /** The mean number of turns that one player needs to reach the target. */
  turns: number;
  /** The mean number of rounds until the first of two such players does. Null for an estimate. */
  roundsForTwo: number | null;
  exact: boolean;
}

/** What follows from some rules, for a player with the default set who plays each turn for points. */
export interface Consequences extends MeanTurn {
  /** The full set first. */
  hands: HandFigures[];
  /** The chance of each score of a turn, from 0 upwards. Null where a turn has no bound, or too many outcomes. */
  scores: { points: number; chance: number }[] | null;
  /** Null where it cannot be told. */
  length: MatchLength | null;
  advice: Remark[];
  /** In a first look, what is still to come: the scores and the length, or the mean and the stakes as well. */
  pending?: 'scores' | 'turn';
}

export interface RuleEffects {
  all: Consequences;
  without: Record<string, Consequences>;
}

/** A moment at which a rule of the match comes into play. */
export type Happening =
  | Strike['rule']
  | 'taken'
  | 'second-chance'
  | 'special'
  | 'overshot'
  | 'stayed-on'
  | 'not-beaten'
  | 'lost-in-pit'
  | 'lost-on-barrel'
  | 'out-of-rounds';

/** What happened in some seeded matches between two steady players. */
export interface Trial {
  matches: number;
  counts: Partial<Record<Happening, number>>;
}

export interface TriedKeep {
  faces: readonly Face[];
  points: number;
  combinations: readonly Combination[];
}

export const editorChannels = {
  /** The JSON Schema of a profile, with each rule's title and help. */
  shape: request<void, Shape>(),
  read: request<{ text: string }, Reading>(),
  /** For each profile given. It is refused with the code `cancelled` if a newer request overtakes it. */
  consequences: request<Profile[], Consequences[]>(),
  /** For one profile, and only as much as can be said at once. */
  firstConsequences: request<Profile, Consequences>(),
  /** `consequences` for some rules, and for them without each of these fields, where that can be played. */
  without: request<{ profile: Profile; fields: string[] }, RuleEffects>(),
  /** Null where matches are too long to try. */
  trial: request<Profile, Trial | null>(),
  /** Each legal keep, the best first. */
  tryThrow: request<{ profile: Profile; faces: readonly Face[] }, TriedKeep[]>(),
  /** What a special throw or the second chance does to it, if anything. */
  noteOnThrow: request<{ profile: Profile; faces: readonly Face[] }, string | null>(),
};
