import type { LogEntry, MatchRecord } from '../../../shared/model/match';
import { Refusal } from '../../../shared/model/result';
import type { Replay } from '../../game/match/replay';
import type { Connection } from './connection';
import { explained } from './failures';
import { historyPath } from './files';
import { keyOf } from './keys';
import { connect } from './open';
import { packMatch, type PackedMatch } from './pack';
import { ReadOnlyCopy } from './readOnly';
import { appendEntries, inBatches, insertMatches } from './save';
import { checkedMatch } from './soundness';

export interface PlayedMatch {
  record: MatchRecord;
  played: Replay;
}

/** Every match of one data folder. What a method has saved is on the disk when it returns; a failure is a `Refusal`. */
export interface History {
  readonly folder: string;
  /** Saves a new match, or a whole one. */
  create(record: MatchRecord, played: Replay): void;
  /** Saves any number of matches, far faster than one by one. Given a generator, it holds few of them at a time. */
  createMany(matches: Iterable<PlayedMatch>): void;
  /** `step` is the log's length before, or else it is refused as `stale`. `played` has the entries applied. */
  append(id: string, step: number, entries: readonly LogEntry[], played: Replay): void;
  /** Seats are named as their players are called now. A damaged match is refused. */
  load(id: string): MatchRecord;
  /** Runs one of the store's queries, such as `listMatches`. */
  use<Value>(work: (connection: Connection) => Value): Value;
  /** The next use opens it again. */
  close(): void;
}

function* packed(matches: Iterable<PlayedMatch>): Generator<PackedMatch> {
  for (const { record, played } of matches) yield packMatch(record, played);
}

/** The database is opened at its first use, so that the app can start, and explain, whatever state it is in. */
export function openHistory(folder: string): History {
  let connection: Connection | undefined;

  function use<Value>(work: (connection: Connection) => Value): Value {
    try {
      if (connection instanceof ReadOnlyCopy && connection.isOutdated) close();
      return work((connection ??= connect(folder)));
    } catch (error) {
      const failure = explained(error, historyPath(folder));
      // A file that was opened read-only stays so, even once the user has put that right.
      if (failure instanceof Refusal && failure.code === 'read-only') close();
      throw failure;
    }
  }

  function close(): void {
    connection?.close();
    connection = undefined;
  }

  return {
    folder,
    use,
    close,
    create(record, played) {
      if (use((open) => insertMatches(open, [packMatch(record, played)])) === 1) return;
      throw new Refusal('match-exists', `The history already has a match ${record.id}.`);
    },
    createMany: (matches) => use((open) => inBatches(packed(matches), (batch) => insertMatches(open, batch))),
    append: (id, step, entries, played) => use((open) => appendEntries(open, id, step, entries, played)),
    load(id) {
      const { note: _note, ...record } = use((open) => open.read(() => checkedMatch(open, keyOf(open, id)).match));
      return record;
    },
  };
}
