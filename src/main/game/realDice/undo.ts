import type { Amendment, LogEntry, MatchEvent } from '../../../shared/model/match';

export type Splice = Pick<Amendment, 'from' | 'remove' | 'insert'>;

/** One thing that the scorer did, and the splice that turns it round. */
export interface EnteredStep {
  /** As it was first entered. */
  entry: LogEntry;
  /** Its place in the log. */
  index: number;
  reverse: Splice;
}

/** What can be undone and redone, the next of each last. Both come from the log, so they outlive a restart. */
export function stepsOf(log: readonly LogEntry[]): { done: EnteredStep[]; undone: EnteredStep[] } {
  const events: MatchEvent[] = [];
  const done: EnteredStep[] = [];
  const undone: EnteredStep[] = [];
  log.forEach((entry, index) => {
    const { from, remove, insert } =
      entry.type === 'amend' ? entry : { from: events.length, remove: 0, insert: [entry] };
    const reverse = { from, remove: insert.length, insert: spliceInto(events, { from, remove, insert }) };
    if (entry.type === 'amend' && entry.reason !== 'correction') {
      const [source, target] = entry.reason === 'undo' ? [done, undone] : [undone, done];
      return void target.push({ entry, index, ...source.pop(), reverse });
    }
    if (entry.type === 'help') {
      // Asking for a hint is no step of its own: it goes with the next undo or redo.
      for (const next of [done.at(-1), undone.at(-1)]) if (next) next.reverse = throughToEnd(next.reverse, events);
    } else {
      undone.length = 0;
      done.push({ entry, index, reverse });
    }
  });
  return { done, undone };
}

/** The amendment that undoes or redoes one step, or null if there is none. */
export function stepBack(log: readonly LogEntry[], reason: 'undo' | 'redo'): Amendment | null {
  const { done, undone } = stepsOf(log);
  const step = (reason === 'undo' ? done : undone).at(-1);
  return step ? { type: 'amend', reason, ...step.reverse } : null;
}

/** The shortest splice that turns one list of events into another. */
export function spliceBetween(before: readonly MatchEvent[], after: readonly MatchEvent[]): Splice {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let tail = 0;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, remove: before.length - from - tail, insert: after.slice(from, after.length - tail) };
}

/** Returns what it removed. A long insert is too many arguments for `splice`. */
function spliceInto(events: MatchEvent[], { from, remove, insert }: Splice): MatchEvent[] {
  const tail = events.splice(from);
  for (const event of insert.concat(tail.slice(remove))) events.push(event);
  return tail.slice(0, remove);
}

/** The same splice, widened so that it also drops the last event. */
function throughToEnd({ from, remove, insert }: Splice, events: readonly MatchEvent[]): Splice {
  return { from, remove: events.length - from, insert: [...insert, ...events.slice(from + remove, -1)] };
}
