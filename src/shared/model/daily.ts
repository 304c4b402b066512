import type { Day } from './occasion';

export const DAILY_TURNS = 10;

export interface PlayedDay {
  day: Day;
  match: string;
  /** `deleted`: the try is used, but its match has left the history. */
  state: 'begun' | 'finished' | 'deleted';
  score: number;
  helped: boolean;
}

export interface DailyCalendar {
  today: Day;
  days: PlayedDay[];
}

export interface DailyTurn {
  /** Banked; 0 is a lost turn. */
  points: number;
  /** What perfect play banked with the same dice. */
  perfect: number;
  /** The mean points that the turn's choices gave away. */
  givenAway: number;
}

export interface DailyReport {
  day: Day;
  rules: string;
  score: number;
  perfect: number;
  turns: DailyTurn[];
  /** Throws that left more than one choice, and how many of them were played best. */
  decisions: number;
  best: number;
  /** False with help, or for a second try. */
  counts: boolean;
  /** A few lines that give no throw away. */
  shareText: string;
}
