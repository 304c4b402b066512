import { LRUCache } from 'lru-cache';
import { randomUUID } from 'node:crypto';
import type { MatchStep } from '../../../shared/protocol/channels/match';
import type { LogEntry, MatchEvent, MatchSetup } from '../../../shared/model/match';
import { orRefuse, Refusal } from '../../../shared/model/result';
import type { MatchView } from '../../../shared/model/view';
import { playOn, replay } from '../../game/match/replay';
import { viewOf } from '../../game/view/view';
import type { History, PlayedMatch } from '../../store/history/history';

/** The matches being played. Every change is saved before anyone is shown it. */
export class Matches {
  private readonly replayed = new LRUCache<string, PlayedMatch>({ max: 8 });
  private readonly history: History;
  private readonly show: (view: MatchView) => void;

  constructor(history: History, show: (view: MatchView) => void) {
    this.history = history;
    this.show = show;
  }

  start(setup: MatchSetup, log: readonly LogEntry[] = [], id: string = randomUUID()): MatchView {
    const record = { id, startedAt: Date.now(), setup, log };
    const played = orRefuse(replay(setup, log));
    this.history.create(record, played);
    const view = viewOfMatch(this.remember({ record, played }));
    this.show(view);
    return view;
  }

  /** Reads the match afresh, as a player may have been renamed or a backup restored. */
  open(id: string): PlayedMatch {
    const record = this.history.load(id);
    return this.remember({ record, played: orRefuse(replay(record.setup, record.log)) });
  }

  /** The match as it was last read or played, for the many requests that follow an `open`. */
  recent(id: string): PlayedMatch {
    return this.replayed.get(id) ?? this.open(id);
  }

  /** Call it after the history has been changed in some other way. */
  forget(): void {
    this.replayed.clear();
  }

  /** The match, as long as it has not moved on from `step`. */
  at({ id, step }: MatchStep): PlayedMatch {
    const known = this.replayed.get(id);
    const match = known?.record.log.length === step ? known : this.open(id);
    if (match.record.log.length !== step) throw new Refusal('stale', 'The match has moved on since then.');
    return match;
  }

  /** Adds all of the entries, or none. */
  append(id: string, step: number, entries: LogEntry[]): MatchView {
    const { record, played: before } = this.at({ id, step });
    const log = [...record.log, ...entries];
    const played = orRefuse(entries.every(isEvent) ? playOn(before, entries) : replay(record.setup, log));
    this.history.append(id, step, entries, played);
    const view = viewOfMatch(this.remember({ record: { ...record, log }, played }));
    this.show(view);
    return view;
  }

  private remember(match: PlayedMatch): PlayedMatch {
    this.replayed.set(match.record.id, match);
    return match;
  }
}

export function viewOfMatch({ record, played }: PlayedMatch): MatchView {
  return viewOf(record.id, record.log.length, played);
}

function isEvent(entry: LogEntry): entry is MatchEvent {
  return entry.type !== 'amend';
}
