import type { Face } from '../../../shared/model/dice';
import type { SpecialThrow } from '../../../shared/model/profile';
import { handOf, placesOf, type Hand } from '../dice/hand';
import type { Keep } from '../scoring/scoring';
import type { Tally } from '../scoring/tally';

// A turn goes from a phase, by a throw and a keep, to a landing. From there it goes to another phase, or stops.

/** What a turn remembers besides its dice and its stake. It holds only what the rules in play will ask for. */
export interface Memory {
  /** This is the one bonus throw. */
  readonly bonus?: true;
  /** This is the turn's first throw. */
  readonly first?: true;
  /** One die of this throw has its second chance. */
  readonly chance?: true;
  /** How many dice have been set aside, up to the number that waives the minimum. */
  readonly setAside?: number;
  /** The triples that dice may join. */
  readonly triples?: Tally;
  /** The faces that make this throw void. */
  readonly clearing?: Tally;
  /** Left of the seat's badge. */
  readonly uses?: number;
}

/** A turn that is about to throw. */
export interface Phase {
  readonly hand: Hand;
  readonly memory: Memory;
  /** While a throw is being changed: for each die of the hand its face, or null if it is to be thrown. */
  readonly lying?: readonly (Face | null)[];
}

/** What a throw lets the player do, besides changing it. */
export interface Offer {
  /** The most points first. */
  readonly keeps: readonly Keep[];
  /** Where a throw with no keep leads. */
  readonly miss: Landing | null;
  /** The keep is made for the player. */
  readonly automatic: boolean;
  /** Nothing may change this throw. */
  readonly final: boolean;
  readonly special?: SpecialThrow;
  /** The throw does not count, and `miss` leads to making it again. */
  readonly void?: true;
}

/** A turn after a throw has been dealt with: it may throw on, or stop, or has the choice. */
export interface Landing {
  readonly next: Phase | null;
  readonly stop: Stop | null;
}

export interface BankStop {
  readonly kind: 'bank';
  /** The rule of the turn that forbids a bank here, whatever the stake. */
  readonly barredBy: 'hot-dice' | 'triple' | 'dice-left' | null;
  /** The least that anyone may bank here. */
  readonly minimum: number;
  /** No throw is left, so a bank that is barred loses the turn. */
  readonly last: boolean;
  /** The stake first rises by so many percent. */
  readonly boost?: number;
  /** How many dice the next player may take. */
  readonly offers?: number;
  readonly uses?: number;
}

export interface FarkleStop {
  readonly kind: 'farkle';
  /** With the full set, where that costs. */
  readonly fullSet?: true;
  readonly offers?: number;
  readonly uses?: number;
}

/** A way for a turn to end: all that the rules of the match are told of it, besides the stake. */
export type Stop = BankStop | FarkleStop | { readonly kind: 'wins' | 'out'; readonly uses?: number };

/** The dice that a phase throws: its whole hand, unless some lie on the table. */
export function diceToThrow({ hand, lying }: Phase): Hand {
  return lying ? handOf(placesOf(hand).filter((_, index) => lying[index] === null)) : hand;
}

/** The faces of the whole hand, once the dice that it throws show these. */
export function facesOnTable({ lying }: Phase, thrown: readonly Face[]): readonly Face[] {
  let next = 0;
  return lying ? lying.map((face) => face ?? thrown[next++]!) : thrown;
}

/** How many dice this stop offers the next player, if any. */
export function diceOffered(stop: Stop): number | undefined {
  return 'offers' in stop ? stop.offers : undefined;
}
