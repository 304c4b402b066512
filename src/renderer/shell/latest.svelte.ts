import { getAbortSignal } from 'svelte';
import type { Problem, Result } from '../../shared/model/result';
import { api } from './api.svelte';

type Ask<Value> = () => Promise<Result<Value>> | undefined;
/** A notice of the API, such as `api.profiles.onChanged`. */
type Subscribe = (listener: () => void) => () => void;

/** The answer to the latest request. The one before stays on show meanwhile, and one that comes too late is dropped. */
export class Latest<Value> {
  value = $state.raw<Value>();
  problem = $state.raw<Problem>();
  /** True while `value` is not yet the answer to the latest request. */
  waiting = $state(true);
  /** Like `value`, but it outlasts a refusal. */
  lastValue = $state.raw<Value>();
  #refreshes = $state(0);

  /** Make it as a component starts. It asks again when state that `ask` reads changes, and at each `refreshOn`. */
  constructor(ask: Ask<Value>, refreshOn?: Subscribe) {
    $effect(() => {
      void this.#refreshes;
      const overtaken = getAbortSignal();
      const answer = ask();
      this.waiting = true;
      if (answer) void answer.then((result) => overtaken.aborted || this.#show(result));
      else this.#show(undefined);
    });
    $effect(() => refreshOn?.(() => this.refresh()));
  }

  refresh(): void {
    this.#refreshes++;
  }

  #show(result: Result<Value> | undefined): void {
    this.value = result?.ok ? result.value : undefined;
    this.problem = result?.ok === false ? result.error : undefined;
    if (result?.ok) this.lastValue = result.value;
    this.waiting = false;
  }
}

/** Asks again whenever the history changes. */
export function fromHistory<Value>(ask: Ask<Value>): Latest<Value> {
  return new Latest(ask, api.history.onChanged);
}

/** Call it in an `ask`, to let typing settle. It never resolves if the request is overtaken first. */
export function pause(ms: number): Promise<void> {
  const overtaken = getAbortSignal();
  return new Promise((resolve) => setTimeout(() => overtaken.aborted || resolve(), ms));
}
