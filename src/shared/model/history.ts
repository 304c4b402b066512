import type { MatchSetup, OpponentId } from './match';

export const MAX_NOTE_LENGTH = 2000;
export const MAX_PAGE_SIZE = 500;
/** Every match starts before this, in the year 2200. */
export const LATEST_START = Date.UTC(2200, 0);

/** Milliseconds since 1970: `from` is included, and `to` is not. */
export interface Period {
  from?: number;
  to?: number;
}

/** `won` and `lost` are those of the filter's player. */
export const RESULTS = ['finished', 'won', 'lost', 'shared'] as const;

export interface MatchFilter extends Period {
  /** Each word must be part of a player's name or of the rules' name, or begin a word of the note. */
  search?: string;
  player?: number;
  /** The name of the rules. */
  rules?: string;
  kind?: MatchSetup['kind'];
  result?: (typeof RESULTS)[number];
  unfinished?: boolean;
}

export interface MatchQuery extends MatchFilter {
  /** The `next` of the page before. */
  after?: number;
  /** 50 if left out. */
  limit?: number;
}

export interface ListedSeat {
  /** The player's id. */
  player: number;
  name: string;
  opponent: OpponentId | null;
  score: number;
  won: boolean;
  resigned: boolean;
  helped: boolean;
}

export interface MatchSummary {
  id: string;
  startedAt: number;
  kind: MatchSetup['kind'];
  /** The name of the rules. */
  rules: string;
  target: number;
  finished: boolean;
  /** The most turns that any seat has had. */
  rounds: number;
  note: string;
  /** In seat order. */
  players: ListedSeat[];
}

export interface MatchPage {
  /** Newest first. */
  matches: MatchSummary[];
  /** Null on the last page. */
  next: number | null;
}

export const BACKUP_REASONS = ['daily', 'manual', 'upgrade', 'restore'] as const;

export interface Backup {
  /** Its file's name. */
  name: string;
  /** `upgrade` and `restore` were made just before one. */
  reason: (typeof BACKUP_REASONS)[number];
  madeAt: number;
  bytes: number;
}

export interface Player {
  id: number;
  name: string;
  opponent: OpponentId | null;
  lastPlayedAt: number;
}

export interface ImportReport {
  imported: number;
  /** Already in the history. */
  skipped: number;
}

export interface ExportReport {
  /** Matches. */
  exported: number;
}

export interface RestoreReport {
  /** Where a damaged database was put. */
  setAside: string | null;
  /** Matches, or their later moves, that were read from the damaged database and were not in the backup. */
  rescued: number;
}

/** Long work on the history. One of each kind runs at a time. */
export const JOBS = [
  'export',
  'import',
  'backup',
  'restore',
  'rescue',
  'merge',
  'overview',
  'fairness',
  'reviews',
] as const;
export type JobKind = (typeof JOBS)[number];

/** Told how far some long work has come, from 0 to 1. It stops the work by throwing. */
export type Progress = (done: number) => void;
