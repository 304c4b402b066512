import type { LogEntry, MatchEvent, MatchSetup, TurnResult } from '../../../shared/model/match';
import { fail, ok, type Result } from '../../../shared/model/result';
import { apply } from './apply';
import { startMatch, type MatchState } from './state';

/** An event, with the match as it stood on either side of it. */
export interface Moment {
  event: MatchEvent;
  before: MatchState;
  after: MatchState;
}

export interface Replay {
  start: MatchState;
  moments: readonly Moment[];
  /** After the last event. */
  state: MatchState;
}

/** The events that stand once every amendment is made. */
export function eventsOf({ kind }: MatchSetup, log: readonly LogEntry[]): Result<MatchEvent[]> {
  let events: MatchEvent[] = [];
  for (const entry of log) {
    if (entry.type !== 'amend') events.push(entry);
    else if (kind !== 'real') return fail('virtual-dice', 'A throw of virtual dice can never be undone.');
    else if (entry.from + entry.remove > events.length) return fail('bad-amendment', 'A correction is out of range.');
    else events = [...events.slice(0, entry.from), ...entry.insert, ...events.slice(entry.from + entry.remove)];
  }
  return ok(events);
}

export function replay(setup: MatchSetup, log: readonly LogEntry[]): Result<Replay> {
  const start = startMatch(setup);
  if (!start.ok) return start;
  const events = eventsOf(setup, log);
  if (!events.ok) return events;
  return playOn({ start: start.value, moments: [], state: start.value }, events.value);
}

/** A longer replay, or the reason why one of the events cannot happen. */
export function playOn(played: Replay, events: readonly MatchEvent[]): Result<Replay> {
  const moments = [...played.moments];
  let { state } = played;
  for (const event of events) {
    const next = apply(state, event);
    if (!next.ok) return next;
    moments.push({ event, before: state, after: next.value });
    state = next.value;
  }
  return ok({ start: played.start, moments, state });
}

/** The match as it stood after its first `count` events. */
export function rewind({ start, moments }: Replay, count: number): Replay {
  const earlier = moments.slice(0, count);
  return { start, moments: earlier, state: earlier.at(-1)?.after ?? start };
}

/** Whether a turn is over after this moment: it was played out, or its player left. */
export function endsTurn({ before, after }: Moment): boolean {
  return after.ended !== null || after.turn.seat !== before.turn.seat;
}

/** The index of the first moment of the turn that is being played after `count` moments. */
export function startOfTurn(moments: readonly Moment[], count: number = moments.length): number {
  let start = count;
  while (start > 0 && !endsTurn(moments[start - 1]!)) start--;
  return start;
}

/** The score sheet, in playing order. */
export function turnsOf({ moments }: Replay): TurnResult[] {
  return moments.flatMap(({ after }) => after.ended ?? []);
}
