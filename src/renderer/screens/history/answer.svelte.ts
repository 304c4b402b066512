import type { Problem, Result } from '../../../shared/model/result';
import { api } from '../../shell/api.svelte';

/** The latest answer to a question about the history. The one before stays on show while the next is on its way. */
export class Answer<Value> {
  value = $state.raw<Value>();
  problem = $state.raw<Problem>();
  waiting = $state(true);
  #round = $state(0);

  /** Make it as a component starts. It asks again when state that `ask` reads changes, or when the history does. */
  constructor(ask: () => Promise<Result<Value>> | undefined) {
    $effect(() => {
      void this.#round;
      let current = true;
      this.waiting = true;
      void ask()?.then((result) => {
        if (!current) return;
        this.value = result.ok ? result.value : undefined;
        this.problem = result.ok ? undefined : result.error;
        this.waiting = false;
      });
      return (): void => void (current = false);
    });
    $effect(() => api.history.onChanged(() => this.refresh()));
  }

  refresh(): void {
    this.#round++;
  }
}
