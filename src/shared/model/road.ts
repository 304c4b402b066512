import type { Badge, TavernTable } from './badge';
import type { Die } from './dice';
import type { OpponentId } from './match';

export type Item = { id: string } & ({ die: Die } | { badge: Badge });

/** With what the pedlar asks or offers for it. `worth` is what a die adds to the mean turn, in points. */
export type Ware = Item & { price: number; worth: number | null };

export interface TableOnRoad extends TavernTable {
  keeper: string;
  style: OpponentId;
  /** Who they are, and what they say as you sit down, when they win and when they lose. */
  about: string;
  says: { hello: string; won: string; lost: string };
  /** Null where they hide their dice. */
  dice: readonly Die[] | null;
  badge: Badge | null;
  /** For the first win. */
  prize: Die | null;
  /** What the room gives for a match with no error. */
  tip: number;
  wins: number;
  losses: number;
  open: boolean;
  /** Why the player cannot sit down now. */
  barred: string | null;
  /** The purse is too light, so the house stands the wager. */
  onCredit: boolean;
}

/** What a finished match did to the purse and the bag. */
export interface Winnings {
  match: string;
  table: string;
  won: boolean;
  /** Won, or below 0 lost. */
  wager: number;
  /** The room's tip, or below 0 a fine. */
  extra: number;
  gained: Item[];
  lost: Item[];
}

export interface Road {
  player: string;
  purse: number;
  tables: TableOnRoad[];
  /** What the player owns beyond ordinary dice, the best first, at the price that the pedlar would pay. */
  bag: Ware[];
  pedlar: Ware[];
  /** The match that must be finished before anything else. */
  inPlay: { match: string; table: string } | null;
  played: Winnings[];
}
