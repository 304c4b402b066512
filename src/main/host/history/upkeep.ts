import type { RestoreReport } from '../../../shared/model/history';
import { messageOf, Refusal, type Problem } from '../../../shared/model/result';
import { isBackupDue } from '../../store/history/backups';
import { DAMAGED } from '../../store/history/failures';
import type { History } from '../../store/history/history';
import { setAside } from '../../store/history/restore';
import type { HistoryJobs } from './jobs';

/** Backups and restoring. It remembers damage that only a full check can find. */
export class Upkeep {
  readonly #history: History;
  readonly #jobs: HistoryJobs;
  readonly #onTrouble: (problem: Problem) => void;
  #damage: Problem | null = null;
  #complained = false;

  constructor(history: History, jobs: HistoryJobs, onTrouble: (problem: Problem) => void) {
    this.#history = history;
    this.#jobs = jobs;
    this.#onTrouble = onTrouble;
  }

  trouble(): Problem | null {
    try {
      this.#history.use(() => null);
      return this.#damage;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { code: error.code, message: error.message };
    }
  }

  async backUp(reason: 'daily' | 'manual'): Promise<void> {
    // A backup always runs to its end, so this waits for the daily one if that has just begun.
    if (reason === 'manual') await this.#jobs.stop('backup');
    try {
      await this.#jobs.run('backup', reason);
    } catch (error) {
      if (error instanceof Refusal && error.code === DAMAGED) this.#damage = { code: DAMAGED, message: error.message };
      throw error;
    }
  }

  /** It never throws, and speaks of a failure only once. */
  async backUpIfDue(): Promise<void> {
    const history = this.#history;
    try {
      if (this.trouble() || !isBackupDue(history.folder, Date.now())) return;
      if (history.use((connection) => connection.value('SELECT 1 FROM matches'))) await this.backUp('daily');
    } catch (error) {
      const code = error instanceof Refusal ? error.code : 'unexpected';
      if (code === 'busy' || this.#complained) return;
      this.#complained = true;
      const message = code === DAMAGED ? messageOf(error) : `The history was not backed up. ${messageOf(error)}`;
      this.#onTrouble({ code, message });
    }
  }

  async restore(name: string | null): Promise<RestoreReport> {
    await this.#jobs.stop();
    const damaged = await this.#jobs.run('restore', name);
    // Opening it again upgrades a backup of an older format.
    this.#history.close();
    this.#damage = null;
    if (!damaged) return { setAside: null, rescued: 0 };
    const aside = setAside(this.#history, damaged.replacement);
    return { setAside: aside, rescued: await this.#jobs.run('rescue', aside) };
  }
}
