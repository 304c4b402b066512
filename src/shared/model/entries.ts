import type { Day } from './occasion';

/** What a player did that no match can hold. */
export type Deed =
  /** The try of a daily game that counts. */
  | { type: 'daily'; day: Day; match: string }
  /** Sat down on the tavern road. `groschen` is 0 where the house stood the wager. */
  | { type: 'wager'; table: string; match: string; groschen: number; badge?: string }
  /** What a match of the road brought beyond its wager: the room's tip, or below 0 a fine. */
  | { type: 'reckoning'; match: string; groschen: number }
  | { type: 'purchase' | 'sale'; ware: string; groschen: number }
  /** The first answer to a position in practice. */
  | { type: 'answer'; puzzle: string; right: boolean };

export type LedgerEntry = Deed & {
  id: string;
  player: string;
  /** Milliseconds since 1970. */
  at: number;
};

/** How the person's seat stands in the match that an entry names. */
export interface SeatOutcome {
  finished: boolean;
  won: boolean;
  score: number;
  helped: boolean;
}

/** With its match's outcome, unless it names none, or one that has been deleted. */
export type ReadEntry = LedgerEntry & { outcome: SeatOutcome | null };
