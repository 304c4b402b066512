import type { DamagedMatch } from '../../../shared/model/history';
import type { History } from '../../store/history/history';
import { countMatches, type ChosenMatches } from '../../store/history/keys';
import type { HistoryJobs } from './jobs';

/** So few matches are played through in a moment, so the statistics wait for that. */
const QUICKLY_CHECKED = 2000;

/** Knows which matches are damaged. It plays the whole history through once, and after that only those it found. */
export class DamageWatch {
  readonly #history: History;
  readonly #jobs: HistoryJobs;
  /** Undefined until every match has been checked. */
  #ids: string[] | undefined;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(history: History, jobs: HistoryJobs) {
    this.#history = history;
    this.#jobs = jobs;
  }

  get knownCount(): number {
    return this.#ids?.length ?? 0;
  }

  /** Checks wait their turn, so each answer is from after it was asked for. */
  find(): Promise<DamagedMatch[]> {
    const found = this.#latest.then(() => this.#check());
    this.#latest = found.catch(() => undefined);
    return found;
  }

  /** The next check takes in every match again. */
  forget(): void {
    this.#latest = this.#latest.then(() => (this.#ids = undefined));
  }

  /** A filter that also leaves out the damaged matches. */
  async without(filter: ChosenMatches): Promise<ChosenMatches> {
    if (!this.#ids && this.#history.use((open) => countMatches(open, {})) <= QUICKLY_CHECKED) await this.find();
    return { ...filter, without: this.#ids };
  }

  async #check(): Promise<DamagedMatch[]> {
    if (this.#ids?.length === 0) return [];
    const found = await this.#jobs.run('check', this.#ids);
    this.#ids = found.map(({ id }) => id);
    return found;
  }
}
