import type { Hint, Warning } from '../../../shared/model/hint';
import type { Move } from '../../../shared/model/view';
import { api } from '../../shell/api.svelte';
import { settings } from '../../shell/settings.svelte';
import type { TablePlay } from '../play/TablePlay.svelte';
import { throwKey } from '../viewFacts';
import { toastError } from '../../ui/toasts.svelte';

/** Differs for every decision of a match. */
function decisionKey({ view, offer }: TablePlay): string {
  return offer ? `offer ${view.turns.length}` : throwKey(view);
}

/** The hint and the tutor of one match. */
export class Coach {
  /** The tutor's question, while it waits for an answer. */
  objection = $state.raw<{ warning: Warning; answer(playAnyway: boolean): void }>();
  thinking = $state(false);

  #hinted = $state.raw<{ key: string; hint: Hint }>();
  #asking: Promise<void> = Promise.resolve();

  /** Only while its decision is open. */
  hintAt(table: TablePlay): Hint | undefined {
    return table.deciding && this.#hinted?.key === decisionKey(table) ? this.#hinted.hint : undefined;
  }

  takeHint(table: TablePlay): void {
    if (table.deciding && !this.thinking) this.#asking = this.#ask(table);
  }

  /** Takes a hint, or sets the table up for the one that is on show or on its way. */
  hintOrPick(table: TablePlay): void {
    if (!this.thinking && !this.hintAt(table)) return this.takeHint(table);
    table.prepareWhenKnown(async () => {
      await this.#asking;
      return this.hintAt(table)?.choices[0]?.decision;
    });
  }

  async beforeMove(move: Move, table: TablePlay): Promise<boolean> {
    // A hint adds to the match's log, so a move that overtook it would be refused as stale.
    await this.#asking;
    if (move.type === 'throw' || move.type === 'resign' || !settings.tutor) return true;
    const { id, step } = table.view;
    const checked = await api.coach.check({ id, step, choice: move });
    // A tutor that fails must not stop the game.
    if (!checked.ok || !checked.value) return true;

    const warning = checked.value;
    const playAnyway = await new Promise<boolean>((answer) => (this.objection = { warning, answer }));
    this.objection = undefined;
    if (playAnyway) return true;
    table.suggested = warning.best.dice;
    table.prepare(warning.best.decision);
    await this.#ask(table);
    const hint = this.hintAt(table);
    if (hint) this.#hinted = { key: decisionKey(table), hint: { ...hint, reason: warning.reason } };
    return false;
  }

  async #ask(table: TablePlay): Promise<void> {
    const { id, step } = table.view;
    const key = decisionKey(table);
    this.thinking = true;
    const answer = await api.coach.hint({ id, step });
    this.thinking = false;
    if (!answer.ok) return void (answer.error.code !== 'stale' && toastError(answer.error.message));
    this.#hinted = { key, hint: answer.value };
    table.suggested = this.hintAt(table)?.choices[0]?.dice ?? [];
  }
}
