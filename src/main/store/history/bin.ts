import { Refusal } from '../../../shared/model/result';
import { nameKey } from '../../../shared/text/names';
import { deleteMatch, putBack } from './edit';
import type { History } from './history';
import { keyOf } from './keys';
import { replayOf, type StoredMatch } from './load';
import { setMatchAside } from './repair';
import { soundMatch } from './soundness';
import { renameJoins } from './versions';

const MATCHES_KEPT = 50;

/** Deletes matches, and holds the latest so that they can be put back for as long as the app runs. */
export class Bin {
  readonly #history: History;
  #matches: StoredMatch[] = [];

  constructor(history: History) {
    this.#history = history;
  }

  /** A damaged match cannot be put back, so its rows go to a file. */
  remove(id: string): void {
    this.#history.use((connection) => {
      const key = keyOf(connection, id);
      if (!soundMatch(connection, key)) return setMatchAside(connection, this.#history.folder, key);
      this.#matches = [deleteMatch(connection, id), ...this.#matches].slice(0, MATCHES_KEPT);
    });
  }

  putBack(id: string): void {
    const match = this.#matches.find((other) => other.id === id);
    if (!match) throw new Refusal('too-late', 'That match can no longer be put back.');
    this.#history.use((connection) => putBack(connection, match));
    this.#matches = this.#matches.filter((other) => other !== match);
  }

  /** Call it after a rename or a merge, or a match that is put back would bring the old name back as a new person. */
  followRename(before: string, after: string): void {
    const rename = (name: string): string => (nameKey(name) === nameKey(before) ? after : name);
    const isTaken = (name: string): boolean => nameKey(name) === nameKey(after) && nameKey(name) !== nameKey(before);
    this.#matches = this.#matches.map((match) => {
      // Two who played each other stay two.
      if (replayOf(match).state.seats.some(({ setup }) => !setup.opponent && isTaken(setup.name))) return match;
      const seats = match.setup.seats.map((seat) => (seat.opponent ? seat : { ...seat, name: rename(seat.name) }));
      return { ...match, setup: { ...match.setup, seats }, log: renameJoins(match.log, rename) };
    });
  }
}
