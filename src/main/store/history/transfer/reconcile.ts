import type { Connection } from '../connection';
import { setNote } from '../edit';
import { findKey } from '../keys';
import { replayOf, type StoredMatch } from '../load';
import { profileOf } from '../load';
import { parseLogText } from '../logText';
import type { PackedMatch } from '../pack';
import { replaceDamaged } from '../repair';
import { appendEntries, insertMatches } from '../save';
import { soundMatch } from '../soundness';
import { relationOf } from '../versions';

/** The second version of `friday` is `friday.fork-2`. */
const FORK = /\.fork-\d+$/;
/** Leaves room for that ending in an id. */
const LONGEST_STEM = 68;

/** What a match from a file is to the history. */
export type Arrival =
  | { as: 'new' }
  | { as: 'skipped' }
  | { as: 'forked'; id: string }
  | { as: 'extended'; here: StoredMatch }
  | { as: 'repaired'; key: number };

function unpack({ id, startedAt, note, kind, rules, seats, firstSeats, log }: PackedMatch): StoredMatch {
  const first = seats.slice(0, firstSeats).map(({ setup }) => setup);
  const setup = { kind, profile: profileOf(rules.json), seats: first };
  return { id, startedAt, note, setup, log: log.flatMap(({ entries }) => parseLogText(entries)) };
}

/** A match is set against every version of it that is here, so that two histories can trade files again and again. */
export function arrivalOf(connection: Connection, packed: PackedMatch): Arrival {
  const own = findKey(connection, packed.id);
  if (own === undefined && !FORK.test(packed.id)) return { as: 'new' };
  const original = packed.id.replace(FORK, '');
  const stem = `${original.slice(0, LONGEST_STEM)}.fork-`;
  const sql = 'SELECT key FROM matches WHERE id IN (?, ?) OR (id > ? AND id < ?)';
  const keys = connection.column<number>(sql, packed.id, original, stem, `${stem}~`);
  const versions = keys.flatMap((key) => soundMatch(connection, key)?.match ?? []);
  if (own !== undefined && !versions.some(({ id }) => id === packed.id)) return { as: 'repaired', key: own };

  const match = unpack(packed);
  const relations = versions.map((here) => relationOf(match, here));
  if (relations.includes('same') || relations.includes('behind')) return { as: 'skipped' };
  const shorter = versions[relations.indexOf('ahead')];
  if (shorter) return { as: 'extended', here: shorter };
  if (own === undefined) return { as: 'new' };
  let number = 2;
  while (findKey(connection, stem + number) !== undefined) number++;
  return { as: 'forked', id: stem + number };
}

/** The names and the note that the match has here stay. */
function extend(connection: Connection, here: StoredMatch, longer: StoredMatch): void {
  const entries = longer.log.slice(here.log.length);
  const log = [...here.log, ...entries];
  appendEntries(connection, here.id, here.log.length, entries, replayOf({ ...here, log }));
  if (longer.note && !here.note) setNote(connection, here.id, longer.note);
}

/** Brings in a batch of matches, all or none, and says what became of each. */
export function reconcile(connection: Connection, folder: string, batch: readonly PackedMatch[]): Arrival['as'][] {
  return connection.write(() => {
    // New matches are saved together, which is far quicker, unless the file has one of them twice.
    const fresh = new Map<string, PackedMatch>();
    const saveFresh = (): void => {
      insertMatches(connection, [...fresh.values()]);
      fresh.clear();
    };
    const outcomes = batch.map((packed) => {
      if (fresh.has(packed.id) || FORK.test(packed.id)) saveFresh();
      const arrival = arrivalOf(connection, packed);
      if (arrival.as === 'new') fresh.set(packed.id, packed);
      else if (arrival.as === 'forked') insertMatches(connection, [{ ...packed, id: arrival.id }]);
      else if (arrival.as === 'extended') extend(connection, arrival.here, unpack(packed));
      else if (arrival.as === 'repaired') {
        const match = unpack(packed);
        replaceDamaged(connection, folder, arrival.key, { match, played: replayOf(match) });
      }
      if (FORK.test(packed.id)) saveFresh();
      return arrival.as;
    });
    saveFresh();
    return outcomes;
  });
}
