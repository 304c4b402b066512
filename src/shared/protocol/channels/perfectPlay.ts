import type { MatchSetup } from '../../model/match';
import type { Profile } from '../../model/profile';
import { notice, request } from './channel';

/** Between perfect players. Each list is in seat order. */
export interface FairStart {
  exact: boolean;
  /** From a level start. */
  wins: readonly number[];
  /** Those that make the match fairest, and the chances with them. */
  headStarts: readonly number[];
  fairWins: readonly number[];
  firstPlayerWins: number;
  /** That of the seat which needs one most, with 0 points if none helps. */
  headStart: { seat: number; points: number; firstPlayerWins: number };
}

export interface BankThresholds {
  /** The scores along both sides of the grid, rising from 0. */
  scores: number[];
  /** `from[dice left - 1][mine][theirs]`: the least stake at which to bank. Null if it is best to play on for the win. */
  from: (number | null)[][][];
}

export interface RulesStudy {
  fairness: FairStart;
  /** For the first seat. Only where it was asked for. */
  map: BankThresholds | null;
}

/** Some players under some rules. */
export interface Lineup {
  profile: Profile;
  /** For their dice and badges. Left out, two throw the default set. */
  seats?: MatchSetup['seats'];
}

/** A match in the history, as the whole table knows it, or a line-up that starts level. */
export type Solvable = { id: string } | Lineup;

export type SolveStatus =
  | { state: 'unsolved' | 'solved' }
  /** `long`: it was begun on request. */
  | { state: 'solving'; share: number; long: boolean }
  /** `long`: it would take minutes, and waits to be asked for. */
  | { state: 'long' | 'out-of-reach'; reason: string };

export const perfectPlayChannels = {
  /** At once, for any rules. */
  estimate: request<Lineup, FairStart>(),
  /**
   * The exact figures. `job` is any name for this request. It fails with `out-of-reach` or `cancelled`, and with
   * `long-solve` for a solve of minutes, unless it is `patient`. By default it is, for two players.
   */
  solve: request<Lineup & { job: string; withMap: boolean; patient?: boolean }, RulesStudy>(),
  status: request<Solvable, SolveStatus>(),
  /** Begins a solve of minutes, in place of any other. It outlasts the screen, and `coach.onSolved` tells of its end. */
  beginLong: request<Solvable, void>(),
  stopLong: request<void, void>(),
  cancel: request<{ job: string }, void>(),
  /** `share` runs from 0 to 1. */
  onProgress: notice<{ job: string; share: number }>(),
};
