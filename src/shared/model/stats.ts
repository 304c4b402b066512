import type { Face } from './dice';
import type { Period } from './history';
import type { OpponentId } from './match';

export const FIRST_RATING = 1500;

export interface StatsFilter extends Period {
  /** The name of the rules. */
  rules?: string;
  /** The player to go into detail about. */
  player?: number;
}

/** From finished matches. */
export interface PlayerStats {
  id: number;
  name: string;
  opponent: OpponentId | null;
  matches: number;
  /** Matches against someone else. Wins, streaks and the rating come from these alone. */
  contests: number;
  /** Shared wins included. */
  wins: number;
  turns: number;
  farkles: number;
  banked: number;
  bestTurn: number;
  /** Wins in a row up to the latest match, or losses if below 0. */
  streak: number;
  mostWinsInARow: number;
  mostLossesInARow: number;
  rating: number;
}

export interface HeadToHead {
  /** The other player's id. */
  rival: number;
  ahead: number;
  level: number;
  behind: number;
}

/** One or more matches in a row, as a point of a chart. */
export interface TrendPoint {
  /** How many matches the chart has covered, up to this point. */
  match: number;
  /** When the last of them started. */
  at: number;
  value: number;
}

export interface ErrorStats {
  /** Matches with a review in which the player made a decision. */
  reviewed: number;
  /** Matches that have no review yet. */
  waiting: number;
  decisions: number;
  /** The chance of winning given away, in all. */
  errors: number;
  exact: boolean;
  /** Errors per decision. */
  trend: TrendPoint[];
}

/** How often each thing happened that only some rules allow. What never did is left out. */
export type Happenings = Partial<
  Record<'taken' | 'takenAndBanked' | 'chances' | 'badgeUses' | 'overshot' | 'wins' | 'out' | 'adjustments', number>
>;

export interface PlayerDetail {
  player: number;
  happenings: Happenings;
  headToHead: HeadToHead[];
  ratings: TrendPoint[];
  errors: ErrorStats;
}

export interface Overview {
  matches: number;
  realMatches: number;
  /** The highest rating first. */
  players: PlayerStats[];
  detail: PlayerDetail | null;
}

/** How often something happened, against the odds of each throw in which it could have. */
export interface Comparison {
  seen: number;
  expected: number;
  /** The standard deviation of `seen`. */
  spread: number;
}

export interface Finding {
  /** `few`: too few throws to say. `unusual`: under 1 in 100. `suspect`: under 1 in 10,000. */
  verdict: 'few' | 'fair' | 'unusual' | 'suspect';
  /** How often honest dice stray at least this far. */
  chance: number;
}

export const THROWERS = ['people', 'computer', 'real'] as const;

export interface DiceReport {
  /** `people` and `computer` throw the app's dice. */
  thrower: (typeof THROWERS)[number];
  throws: number;
  farkles: Comparison & Finding;
  faces: (Comparison & { face: Face })[];
  /** Of the face that strays most, allowing for there being several. */
  furthest: Finding & { face: Face | null };
}

export interface DiceTests {
  /** Only for those who have thrown. */
  reports: DiceReport[];
  /** Left out, since their throws are not known. */
  turnsByTotal: number;
  /** Left out until their matches are over. */
  secretSeats: number;
}
