import { randomUUID } from 'node:crypto';
import type { MatchEvent, MatchSetup } from '../../shared/model/match';
import { orRefuse } from '../../shared/model/result';
import { replay } from '../game/match/replay';
import type { History } from '../store/history/history';
import { packMatch, type PackedMatch } from '../store/history/pack';
import { insertMatches, isFullBatch } from '../store/history/save';

/** Saves matches as they are played. Each is packed at once, so that memory depends on one match and not on a batch. */
export class SimulationSaver {
  /** Those that are on the disk. */
  saved = 0;
  readonly #history: History;
  readonly #setup: MatchSetup;
  #batch: PackedMatch[] = [];

  constructor(history: History, setup: MatchSetup) {
    this.#history = history;
    this.#setup = setup;
  }

  add(log: MatchEvent[]): void {
    const record = { id: randomUUID(), startedAt: Date.now(), setup: this.#setup, log };
    this.#batch.push(packMatch(record, orRefuse(replay(this.#setup, log))));
    if (isFullBatch(this.#batch)) this.flush();
  }

  flush(): void {
    const batch = this.#batch.splice(0);
    if (batch.length > 0) this.saved += this.#history.use((connection) => insertMatches(connection, batch));
  }
}
