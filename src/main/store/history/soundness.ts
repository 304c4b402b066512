import { apply } from '../../game/match/apply';
import { eventsOf, replay, type Replay } from '../../game/match/replay';
import { startMatch } from '../../game/match/state';
import type { Connection } from './connection';
import { MatchDamage } from './failures';
import { loadMatch, type StoredMatch } from './load';

export interface SoundMatch {
  match: StoredMatch;
  played: Replay;
}

/** For a match that cannot be replayed: names the move that cannot have happened, where one is to blame. */
export function blame({ setup, log }: StoredMatch): string {
  const [start, events] = [startMatch(setup), eventsOf(setup, log)];
  if (!start.ok || !events.ok) return 'it cannot have been played';
  let state = start.value;
  const index = events.value.findIndex((event) => {
    const next = apply(state, event);
    if (next.ok) state = next.value;
    return !next.ok;
  });
  return `move ${index + 1}${events.value.length === log.length ? '' : ' (after corrections)'} breaks the rules`;
}

/** Loads a match and plays it through. It throws `MatchDamage` unless that leads to the scores that were saved. */
export function checkedMatch(connection: Connection, key: number): SoundMatch {
  return connection.read(() => {
    const match = loadMatch(connection, key);
    const played = replay(match.setup, match.log);
    if (!played.ok) throw new MatchDamage(match.id, blame(match));
    const saved = connection.column<number>('SELECT score FROM seats WHERE match = ? ORDER BY seat', key);
    if (String(saved) !== String(played.value.state.seats.map(({ score }) => score))) {
      throw new MatchDamage(match.id, 'its moves do not add up to its scores');
    }
    return { match, played: played.value };
  });
}

/** The same, for work that goes on past a damaged match. */
export function soundMatch(
  connection: Connection,
  key: number,
  onDamage?: (why: string) => void,
): SoundMatch | undefined {
  try {
    return checkedMatch(connection, key);
  } catch (error) {
    if (!(error instanceof MatchDamage)) throw error;
    onDamage?.(error.why);
    return undefined;
  }
}
