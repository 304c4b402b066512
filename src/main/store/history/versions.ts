import { isDeepStrictEqual } from 'node:util';
import type { LogEntry, MatchRecord } from '../../../shared/model/match';

/** How one copy of a match stands to another. */
export type Relation = 'same' | 'behind' | 'ahead' | 'diverged';

/** Gives each late player of a log the name that `rename` makes of theirs, in corrections too. */
export function renameJoins(log: readonly LogEntry[], rename: (name: string) => string): LogEntry[] {
  const renamed = <Entry extends LogEntry>(entry: Entry): Entry =>
    entry.type === 'join' ? { ...entry, name: rename(entry.name) } : entry;
  return log.map((entry) =>
    entry.type === 'amend' ? { ...entry, insert: entry.insert.map(renamed) } : renamed(entry),
  );
}

/** Names are left out of it, since a player may have been renamed in one copy. */
export function relationOf(one: MatchRecord, other: MatchRecord): Relation {
  const shared = Math.min(one.log.length, other.log.length);
  const essence = ({ setup, log }: MatchRecord): unknown => ({
    setup: { ...setup, seats: setup.seats.map((seat) => ({ ...seat, name: '' })) },
    log: renameJoins(log.slice(0, shared), () => ''),
  });
  if (!isDeepStrictEqual(essence(one), essence(other))) return 'diverged';
  return one.log.length > shared ? 'ahead' : other.log.length > shared ? 'behind' : 'same';
}
