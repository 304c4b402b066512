import type {
  DamagedMatch,
  ListedBackup,
  ExportReport,
  ImportReport,
  JobKind,
  MatchPage,
  MatchQuery,
  Player,
  RestoreReport,
} from '../../model/history';
import type { Profile } from '../../model/profile';
import type { Problem } from '../../model/result';
import type { DiceTests, Overview, StatsFilter } from '../../model/stats';
import { notice, request } from './channel';

export const historyChannels = {
  /** A page of matches, newest first. */
  list: request<MatchQuery, MatchPage>(),
  /** The names of the rules that matches were played under. */
  rules: request<void, string[]>(),
  /** A match's own copy of its rules. */
  profile: request<{ id: string }, Profile>(),
  setNote: request<{ id: string; note: string }, void>(),
  setDate: request<{ id: string; startedAt: number }, void>(),
  remove: request<{ id: string }, void>(),
  /** Undoes one of the latest removals, for as long as the app runs. */
  putBack: request<{ id: string }, void>(),

  /** These two ask for the file, and answer null if the user cancels. */
  export: request<{ format: 'json' | 'csv' }, ExportReport | null>(),
  import: request<void, ImportReport | null>(),

  /** Why the history cannot be used, if it cannot. */
  trouble: request<void, Problem | null>(),
  /** Newest first. */
  backups: request<void, ListedBackup[]>(),
  backUp: request<void, void>(),
  /** How many matches a backup has that neither the history nor another backup has. Null if it cannot be read. */
  onlyIn: request<{ name: string }, number | null>(),
  removeBackup: request<{ name: string }, void>(),
  /** Oldest first. The first call plays every match through, so it can take a while. */
  damaged: request<void, DamagedMatch[]>(),
  /** Takes one damaged match from the backup that has the most of it. */
  repair: request<{ id: string }, void>(),
  /** With no name, a damaged history gives way to a new one. */
  restore: request<{ name: string | null }, RestoreReport>(),

  /** The request that began the work is then refused with the code `cancelled`. */
  stop: request<{ job: JobKind }, void>(),
  onProgress: notice<{ job: JobKind; done: number }>(),
  /** Matches or players were changed, other than by play. */
  onChanged: notice<null>(),
  /** Work in the background found the history damaged, or could not back it up. */
  onTrouble: notice<Problem>(),
};

export const playersChannels = {
  /** People and the computer's opponents: whoever played last comes first. */
  list: request<void, Player[]>(),
  /** The number of matches of each person, by id. */
  matches: request<void, Record<number, number>>(),
  rename: request<{ id: number; name: string }, void>(),
  /** Gives every match of `from` to `into`. */
  merge: request<{ from: number; into: number }, void>(),
};

/** A new request stops the one of its kind before it. */
export const statsChannels = {
  overview: request<StatsFilter, Overview>(),
  fairness: request<StatsFilter, DiceTests>(),
  /** Reviews the matches that have no review yet, for their errors per decision. */
  review: request<StatsFilter, void>(),
};
