import { rmSync } from 'node:fs';
import type { Backup } from '../../../../shared/model/history';
import type { Connection } from '../connection';
import { findKey } from '../keys';
import { soundMatch } from '../soundness';
import { relationOf } from '../versions';
import { backupPath, listBackups, readCopy } from './backupFiles';

/** Each reason rotates by itself, so that daily copies never push out the one from before an upgrade. */
const KEPT: Record<Backup['reason'], number> = {
  daily: 7,
  manual: Infinity,
  upgrade: 3,
  restore: 3,
  merge: 3,
  import: 3,
};

/** The matches of `main` whose rows are not all in `other`, byte for byte. It spares us replaying the rest. */
const DIFFERING = `
  SELECT key FROM main.matches AS mine WHERE NOT EXISTS (
    SELECT 1 FROM other.matches AS theirs
    WHERE theirs.id = mine.id
      AND (SELECT json FROM other.rules WHERE id = theirs.rules) = (SELECT json FROM main.rules WHERE id = mine.rules)
      AND NOT EXISTS (
        SELECT 1 FROM main.log AS a LEFT JOIN other.log AS b ON b.match = theirs.key AND b.steps = a.steps
        WHERE a.match = mine.key AND a.entries IS NOT b.entries)
      AND NOT EXISTS (
        SELECT 1 FROM main.seats AS a LEFT JOIN other.seats AS b ON b.match = theirs.key AND b.seat = a.seat
        WHERE a.match = mine.key AND (a.score IS NOT b.score
          OR (SELECT json FROM main.dice_sets WHERE id = a.dice_set)
            IS NOT (SELECT json FROM other.dice_sets WHERE id = b.dice_set))))`;

/** Whether `other` has all that `copy` has of a match. */
function holds(other: Connection, copy: Connection, key: number): boolean {
  const theirKey = findKey(other, copy.value<string>('SELECT id FROM matches WHERE key = ?', key) ?? '');
  const theirs = theirKey === undefined ? undefined : soundMatch(other, theirKey);
  if (!theirs) return false;
  const mine = soundMatch(copy, key);
  return !mine || ['same', 'ahead'].includes(relationOf(theirs.match, mine.match));
}

function differing(copy: Connection, otherPath: string): Set<number> {
  copy.run('ATTACH ? AS other', otherPath);
  try {
    return new Set(copy.column<number>(DIFFERING));
  } finally {
    copy.run('DETACH other');
  }
}

/** How many matches of one copy of the history are in none of the others, whole. Undefined if it cannot be read. */
export function countOnlyCopies(path: string, otherPaths: readonly string[]): number | undefined {
  return readCopy(path, (copy) => {
    let keys = copy.column<number>('SELECT key FROM matches');
    for (const otherPath of otherPaths) {
      if (keys.length === 0) break;
      const lacking = readCopy(otherPath, (other) => {
        const doubtful = differing(copy, otherPath);
        return keys.filter((key) => doubtful.has(key) && !holds(other, copy, key));
      });
      keys = lacking ?? keys;
    }
    return keys.length;
  });
}

/** Those beyond the number that is kept for their reason. `backups` are newest first. */
export function pastTheirTurn(backups: readonly Backup[]): Backup[] {
  const groups = Map.groupBy(backups, ({ reason }) => reason);
  return [...groups].flatMap(([reason, group]) => group.slice(KEPT[reason]));
}

/** Removes the backups that `fresh` pushes out, but never one with a match that no other backup has. */
export function rotate(folder: string, fresh: string): void {
  // The fresh one counts as the newest, even if the clock has been put back.
  let backups = listBackups(folder).sort((a, b) => Number(b.name === fresh) - Number(a.name === fresh));
  for (const old of pastTheirTurn(backups).reverse()) {
    const others = backups.filter((backup) => backup !== old);
    const paths = others.map(({ name }) => backupPath(folder, name));
    if (countOnlyCopies(backupPath(folder, old.name), paths) !== 0) continue;
    rmSync(backupPath(folder, old.name), { force: true });
    backups = others;
  }
}
