import { nameKey } from '../../../shared/text/names';
import { api } from '../../shell/api.svelte';
import { fromHistory, type Latest } from '../../shell/latest.svelte';
import { personSeat } from '../setup/seats';

/** It lasts while the app runs. After that, whoever played alone last is taken to be back. */
let chosen = $state<string>();

// A rename or a merge may have done away with the name.
api.history.onChanged(() => (chosen = undefined));

export function choosePlayer(name: string): void {
  chosen = name;
}

/** Whose road, daily games, practice and records are shown. Make it as a component starts. */
export class SoloPlayer {
  readonly #known: Latest<string[]> = fromHistory(() => api.records.players());

  /** Undefined until the history has answered. */
  get name(): string | undefined {
    const { value, waiting } = this.#known;
    const known = value?.find((name) => nameKey(name) === nameKey(chosen ?? name));
    return waiting && !value ? undefined : (known ?? chosen ?? personSeat([]).name);
  }

  get names(): string[] {
    const known = this.#known.value ?? [];
    return this.name && !known.includes(this.name) ? [...known, this.name] : known;
  }

  /** For a `Latest`: it asks once the player is known. */
  asks<Answer>(ask: (whose: { player: string }) => Answer): () => Answer | undefined {
    const player = $derived(this.name);
    return () => (player === undefined ? undefined : ask({ player }));
  }
}
