import type { RestoreReport } from '../../../shared/model/history';
import { messageOf, Refusal, type Problem } from '../../../shared/model/result';
import { counted } from '../../../shared/text/words';
import { needsDailyBackup } from '../../store/history/backups/makeBackup';
import { Bin } from '../../store/history/bin';
import { DAMAGED, MATCH_DAMAGED } from '../../store/history/failures';
import type { History } from '../../store/history/history';
import { setAside } from '../../store/history/restore';
import { DamageWatch } from './damageWatch';
import type { HistoryJobs } from './jobs';

/** Backups, restoring and undoing. It remembers damage that only a full check can find. */
export class HistoryRecovery {
  readonly bin: Bin;
  readonly damagedMatches: DamageWatch;
  readonly #history: History;
  readonly #jobs: HistoryJobs;
  readonly #onTrouble: (problem: Problem) => void;
  #damage: Problem | null = null;
  #complained = false;

  constructor(history: History, jobs: HistoryJobs, onTrouble: (problem: Problem) => void) {
    this.bin = new Bin(history);
    this.damagedMatches = new DamageWatch(history, jobs);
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
  async backUpIfDue(now: number = Date.now()): Promise<void> {
    try {
      if (this.trouble() || !needsDailyBackup(this.#history, now)) return;
      await this.backUp('daily');
      await this.#warnOfDamagedMatches();
    } catch (error) {
      const code = error instanceof Refusal ? error.code : 'unexpected';
      if (code === 'busy' || code === 'cancelled' || this.#complained) return;
      this.#complained = true;
      const message = code === DAMAGED ? messageOf(error) : `The history was not backed up. ${messageOf(error)}`;
      this.#onTrouble({ code, message });
    }
  }

  /** Damage that nobody has come across yet is best found while the backups still have the match whole. */
  async #warnOfDamagedMatches(): Promise<void> {
    this.damagedMatches.forget();
    const { length } = await this.damagedMatches.find();
    if (length === 0) return;
    const message = `${counted(length, 'match is', 'matches are')} damaged. See History › Export and backups.`;
    this.#onTrouble({ code: MATCH_DAMAGED, message });
  }

  async restore(name: string | null): Promise<RestoreReport> {
    await this.#jobs.stop();
    const damaged = await this.#jobs.run('restore', name);
    // Opening it again upgrades a backup of an older format.
    this.#history.close();
    this.#damage = null;
    const aside = damaged && setAside(this.#history, damaged.replacement);
    this.damagedMatches.forget();
    return { setAside: aside, rescued: aside === null ? 0 : await this.#jobs.run('rescue', aside) };
  }
}
