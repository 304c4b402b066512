import type { Hint, Warning } from '../../../shared/model/hint';
import type { Choice } from '../../../shared/model/match';
import type { Move } from '../../../shared/model/view';
import { api } from '../../shell/api.svelte';
import { settings } from '../../shell/settings.svelte';
import type { TablePlay } from '../play/TablePlay.svelte';
import { throwKey } from '../viewFacts';
import { toastError } from '../../ui/toasts.svelte';

/** The hint and the tutor of one match. */
export class Coach {
  /** The tutor's question, while it waits for an answer. */
  objection = $state.raw<{ warning: Warning; answer(playAnyway: boolean): void }>();
  thinking = $state(false);

  #hinted = $state.raw<{ key: string; hint: Hint }>();
  #asking: Promise<void> = Promise.resolve();

  /** Only while its throw is on the table. */
  hintAt(table: TablePlay): Hint | undefined {
    return table.choosing && this.#hinted?.key === throwKey(table.view) ? this.#hinted.hint : undefined;
  }

  takeHint(table: TablePlay): void {
    if (table.choosing && !this.thinking) this.#asking = this.#ask(table);
  }

  /** Takes a hint, or picks the dice of the one that is on show or on its way. */
  hintOrPick(table: TablePlay): void {
    if (!this.thinking && !this.hintAt(table)) return this.takeHint(table);
    table.selectWhenKnown(async () => {
      await this.#asking;
      return this.hintAt(table)?.choices[0]?.dice;
    });
  }

  async beforeMove(move: Move, table: TablePlay): Promise<boolean> {
    // A hint adds to the match's log, so a move that overtook it would be refused as stale.
    await this.#asking;
    if (move.type !== 'keep' || !settings.tutor) return true;
    const { id, step } = table.view;
    const choice: Choice = { dice: move.dice, then: move.then };
    const checked = await api.coach.check({ id, step, choice });
    // A tutor that fails must not stop the game.
    if (!checked.ok || !checked.value) return true;

    const warning = checked.value;
    const playAnyway = await new Promise<boolean>((answer) => (this.objection = { warning, answer }));
    this.objection = undefined;
    if (playAnyway) return true;
    table.selection = table.suggested = warning.best.dice;
    await this.#ask(table);
    const hint = this.hintAt(table);
    if (hint) this.#hinted = { key: throwKey(table.view), hint: { ...hint, reason: warning.reason } };
    return false;
  }

  async #ask(table: TablePlay): Promise<void> {
    const { id, step } = table.view;
    const key = throwKey(table.view);
    this.thinking = true;
    const answer = await api.coach.hint({ id, step });
    this.thinking = false;
    if (!answer.ok) return void (answer.error.code !== 'stale' && toastError(answer.error.message));
    this.#hinted = { key, hint: answer.value };
    table.suggested = this.hintAt(table)?.choices[0]?.dice ?? [];
  }
}
