import type { ListedBackup } from '../../../../shared/model/history';
import type { Connection } from '../connection';
import { historyPath } from '../files';
import { seatNames } from '../load';
import { backupPath, existingBackup, listBackups, readCopy } from './backupFiles';
import { countOnlyCopies, pastTheirTurn } from './rotation';

function contentsOf(copy: Connection): Pick<ListedBackup, 'matches' | 'newest'> {
  const sql = 'SELECT key, started_at AS startedAt FROM matches ORDER BY key DESC LIMIT 1';
  const newest = copy.row<{ key: number; startedAt: number }>(sql);
  return {
    matches: copy.value<number>('SELECT count(*) FROM matches') ?? 0,
    newest: newest ? { startedAt: newest.startedAt, players: seatNames(copy, newest.key) } : null,
  };
}

/** Newest first, each with what it holds. */
export function describeBackups(folder: string): ListedBackup[] {
  const backups = listBackups(folder);
  const spared = pastTheirTurn(backups);
  return backups.map((backup) => ({
    ...backup,
    ...(readCopy(backupPath(folder, backup.name), contentsOf) ?? { matches: null, newest: null }),
    spared: spared.includes(backup),
  }));
}

/** How many matches would be gone with a backup: neither the history nor another backup has them. Null if unknown. */
export function matchesOnlyIn(folder: string, name: string): number | null {
  const others = listBackups(folder).flatMap((other) => (other.name === name ? [] : backupPath(folder, other.name)));
  return countOnlyCopies(existingBackup(folder, name), [historyPath(folder), ...others]) ?? null;
}
