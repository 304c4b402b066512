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
  /** The name of the badge that the seat wore. */
  badge?: string;
  members?: string[];
}

export interface MatchSummary {
  id: string;
  startedAt: number;
  kind: MatchSetup['kind'];
  /** The name of the rules. */
  rules: string;
  target: number;
  /** It lasts a number of rounds, and the target plays no part. */
  untargeted?: true;
  finished: boolean;
  /** The round of the latest turn, as the score sheet numbers it. */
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

export const BACKUP_REASONS = ['daily', 'manual', 'upgrade', 'restore', 'merge', 'import'] as const;

export interface Backup {
  /** Its file's name. */
  name: string;
  /** All but `daily` and `manual` were made just before the change that they name. */
  reason: (typeof BACKUP_REASONS)[number];
  madeAt: number;
  bytes: number;
}

export interface ListedBackup extends Backup {
  /** Null if the file cannot be read. */
  matches: number | null;
  newest: { startedAt: number; players: string[] } | null;
  /** It is past its turn to go, and stayed because no other backup had all of its matches. */
  spared: boolean;
}

/** A match whose stored moves cannot be read, or cannot have been played. */
export interface DamagedMatch {
  id: string;
  startedAt: number;
  players: string[];
  /** Such as "move 12 breaks the rules". */
  why: string;
  /** The backup that has the most of it, undamaged. `whole` is false if it was played further after that. */
  backup: (Backup & { whole: boolean }) | null;
}

export interface Player {
  id: number;
  name: string;
  opponent: OpponentId | null;
  lastPlayedAt: number;
}

/** The optional parts are left out where there are none. */
export interface ImportReport {
  imported: number;
  /** Already in the history. */
  skipped: number;
  /** Of those imported: they were here, and the file had later moves. */
  extended?: number;
  /** Of those imported: they were played on differently here, so both are kept. */
  forked?: number;
  /** Of those imported: they took the place of a damaged match. */
  repaired?: number;
  /** New entries of the road, the daily game and practice. */
  entries?: number;
  /** Matches that failed their check, and the line and cause of the first hundred. */
  refused?: { count: number; causes: string[] };
}

export interface ExportReport {
  /** Matches. */
  exported: number;
  /** Those that were left out, if any. */
  damaged?: DamagedMatch[];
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
  'check',
  'repair',
  'compare',
  'overview',
  'fairness',
  'reviews',
  'records',
  'studies',
] as const;
export type JobKind = (typeof JOBS)[number];

/** Told how far some long work has come, from 0 to 1. It stops the work by throwing. */
export type Progress = (done: number) => void;
