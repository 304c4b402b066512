import type { Hand } from '../dice/hand';
import type { Keep } from '../scoring/scoring';

// A turn goes from a phase, by a throw and a keep, to a landing. From there it goes to another phase, or stops.

/** What a turn remembers besides its dice and its stake. It holds only what the rules in play will ask for. */
export interface Memory {
  /** The coming throw is the one bonus throw. */
  readonly bonus?: true;
}

/** A turn that is about to throw. */
export interface Phase {
  readonly hand: Hand;
  readonly memory: Memory;
}

/** What a throw lets the player do. */
export interface Offer {
  /** The most points first. */
  readonly keeps: readonly Keep[];
  /** Where a throw with no keep leads. */
  readonly miss: Landing | null;
  /** The keep is made for the player. */
  readonly automatic: boolean;
}

/** A turn after a throw has been dealt with: it may throw on, or stop, or has the choice. */
export interface Landing {
  readonly next: Phase | null;
  readonly stop: Stop | null;
}

export interface BankStop {
  readonly kind: 'bank';
  /** The rule of the turn that forbids a bank here, whatever the stake. */
  readonly barredBy: 'hot-dice' | null;
  /** The least that anyone may bank here. */
  readonly minimum: number;
  /** No throw is left, so a bank that is barred loses the turn. */
  readonly last: boolean;
}

/** A way for a turn to end: all that the rules of the match are told of it, besides the stake. */
export type Stop = BankStop | { readonly kind: 'farkle' };
