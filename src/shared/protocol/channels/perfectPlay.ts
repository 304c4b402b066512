import type { MatchSetup } from '../../model/match';
import type { Profile } from '../../model/profile';
import { notice, request } from './channel';

export interface Fairness {
  exact: boolean;
  /** Between two perfect players who start level. */
  firstPlayerWins: number;
  /** The one that makes the match fairest, with 0 points if none helps. */
  headStart: { seat: number; points: number; firstPlayerWins: number };
}

export interface BankThresholds {
  /** The scores along both sides of the grid, rising from 0. */
  scores: number[];
  /** `from[dice left - 1][mine][theirs]`: the least stake at which to bank. Null if it is best to play on for the win. */
  from: (number | null)[][][];
}

export interface Study {
  fairness: Fairness;
  /** For the first seat. Only where it was asked for. */
  map: BankThresholds | null;
}

/** Two players under some rules. */
export interface Duel {
  profile: Profile;
  /** Two seats, for their dice. Left out, both throw the default set. */
  seats?: MatchSetup['seats'];
}

export const perfectPlayChannels = {
  /** At once, for any rules. */
  estimate: request<Duel, Fairness>(),
  /** The exact figures. `job` is any name for this request. It fails with `out-of-reach` or `cancelled`. */
  solve: request<Duel & { job: string; withMap: boolean }, Study>(),
  cancel: request<{ job: string }, void>(),
  /** `share` runs from 0 to 1. */
  onProgress: notice<{ job: string; share: number }>(),
};
