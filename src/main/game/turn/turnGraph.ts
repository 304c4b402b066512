import type { Phase, Stop } from './phase';

/**
 * All that can happen in one seat's turn, as plain data. A phase is thrown, and falls into one of its groups of throws.
 * The player picks one of the group's options, which adds points and leads to a landing. There they take the landing's
 * stop, if the rules of the match allow it, or throw its next phase.
 *
 * An option may add no points: a Farkle is one, whose landing has only a stop. Such options form no circle. So one
 * stake can be worked out in a single sweep: the landings with no next phase, and then each phase in order, followed by
 * the landings that lead to it.
 */
export interface TurnGraph {
  /** One for each set of phases that differ only by dice of one kind. Every hand of the set is among them. */
  phases: readonly Phase[];
  /** The phase in which the seat's first turn begins. `startsOf` gives those of any turn. */
  start: number;
  /** By phase, with one more to end the last phase's groups. */
  firstGroup: Int32Array;
  /** By group. A phase's chances add up to 1. */
  chance: Float64Array;
  /** By group, with one more. */
  firstOption: Int32Array;
  /** By option, in steps. Within a group, the best-scoring come first. */
  points: Int32Array;
  /** By option: its landing. */
  lands: Int32Array;
  /** By landing: the phase to throw, or -1. The landings are sorted by it. */
  next: Int32Array;
  /** By landing: its place in `stops`, or -1. */
  stop: Int32Array;
  stops: readonly Stop[];
  /** The largest number that divides the points of every keep, or 1 if nothing scores. */
  step: number;
  /** For `phaseIndex`. */
  phaseByKey: ReadonlyMap<string, number>;
  kinds: readonly number[];
  /** False for a stand-in with averaged dice, where the real ones have too many throws to go through. */
  exact: boolean;
}
