import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DamagedMatch, Progress } from '../../../shared/model/history';
import { Refusal } from '../../../shared/model/result';
import { makeFolder } from '../writeAtomically';
import { backupPath, listBackups, readCopy } from './backups/backupFiles';
import type { Connection } from './connection';
import { removeMatch } from './edit';
import { damagedFolder, stamp } from './files';
import type { History } from './history';
import { countMatches, findKey, keyOf, keyPages } from './keys';
import { seatNames } from './load';
import { packMatch } from './pack';
import { insertMatches, stepsOf } from './save';
import { forgetIdlePlayers } from './seats';
import { soundMatch, type SoundMatch } from './soundness';

interface Spare {
  backup: NonNullable<DamagedMatch['backup']>;
  copy: SoundMatch;
}

/** The undamaged copy of a match with the most moves, from the newest backup that has it. */
function bestSpare(folder: string, id: string, steps: number): Spare | undefined {
  let best: Spare | undefined;
  for (const backup of listBackups(folder)) {
    const copy = readCopy(backupPath(folder, backup.name), (open) => {
      const key = findKey(open, id);
      return key === undefined ? undefined : soundMatch(open, key);
    });
    if (!copy || (best && copy.match.log.length <= best.copy.match.log.length)) continue;
    best = { backup: { ...backup, whole: copy.match.log.length >= steps }, copy };
    if (best.backup.whole) break;
  }
  return best;
}

export function describeDamage(connection: Connection, folder: string, key: number, why: string): DamagedMatch {
  const sql = 'SELECT id, started_at AS startedAt FROM matches WHERE key = ?';
  const { id = '', startedAt = 0 } = connection.row<{ id: string; startedAt: number }>(sql, key) ?? {};
  const backup = bestSpare(folder, id, stepsOf(connection, key))?.backup ?? null;
  return { id, startedAt, players: seatNames(connection, key), why, backup };
}

/** Plays every match through, or only those `among`, so it is slow on a large history. Oldest first. */
export function findDamagedMatches(history: History, progress?: Progress, among?: readonly string[]): DamagedMatch[] {
  return history.use((connection) =>
    connection.read(() => {
      const found: DamagedMatch[] = [];
      const total = among?.length ?? countMatches(connection, {});
      const pages = among ? [among.flatMap((id) => findKey(connection, id) ?? [])] : keyPages(connection, {});
      let done = 0;
      for (const keys of pages) {
        for (const key of keys) {
          soundMatch(connection, key, (why) => found.push(describeDamage(connection, history.folder, key, why)));
        }
        progress?.((done += keys.length) / total);
      }
      return found;
    }),
  );
}

/** Takes a damaged match out of the history, after writing its rows, as they are, to a file. */
export function setMatchAside(connection: Connection, folder: string, key: number): void {
  connection.write(() => {
    const match = connection.row(
      'SELECT matches.*, json FROM matches JOIN rules ON rules.id = rules WHERE key = ?',
      key,
    );
    const seats = connection.rows<{ player: number }>(
      'SELECT seats.*, json FROM seats LEFT JOIN dice_sets ON id = dice_set WHERE match = ? ORDER BY seat',
      key,
    );
    // The text would lose any byte that is not UTF-8.
    const log = connection.rows(
      'SELECT steps, entries, hex(entries) AS hex FROM log WHERE match = ? ORDER BY steps',
      key,
    );
    makeFolder(damagedFolder(folder));
    const path = join(damagedFolder(folder), `match-${key}-${stamp(Date.now())}.json`);
    writeFileSync(path, `${JSON.stringify({ match, seats, log }, null, 2)}\n`, { flush: true });
    removeMatch(connection, key);
    forgetIdlePlayers(
      connection,
      seats.map(({ player }) => player),
    );
  });
}

/** Puts another copy in a damaged match's place. Its players and its note stay as they are now. */
export function replaceDamaged(connection: Connection, folder: string, key: number, copy: SoundMatch): void {
  connection.write(() => {
    const names = seatNames(connection, key);
    const note = connection.value<string>('SELECT note FROM matches WHERE key = ?', key) || copy.match.note;
    const packed = packMatch(copy.match, copy.played, note);
    const seats = packed.seats.map((seat, index) => ({
      ...seat,
      setup: { ...seat.setup, name: names[index] ?? seat.setup.name },
    }));
    setMatchAside(connection, folder, key);
    insertMatches(connection, [{ ...packed, seats }]);
  });
}

/** Takes a damaged match from the backup that has the most of it. No other match changes. */
export function repairMatch(history: History, id: string): Spare['backup'] {
  return history.use((connection) =>
    connection.write(() => {
      const key = keyOf(connection, id);
      if (soundMatch(connection, key)) throw new Refusal('not-damaged', `Match ${id} is not damaged.`);
      const spare = bestSpare(history.folder, id, stepsOf(connection, key));
      if (!spare) {
        const advice = 'Importing an export that has it would repair it.';
        throw new Refusal('no-spare', `No backup has match ${id} undamaged. ${advice}`);
      }
      replaceDamaged(connection, history.folder, key, spare.copy);
      return spare.backup;
    }),
  );
}
