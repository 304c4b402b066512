const MOST_STEPS = 500;
const PAUSE_MS = 1000;

/** One history of the text, for the form and the JSON view alike. */
export class UndoStack {
  past = $state.raw<string[]>([]);
  future = $state.raw<string[]>([]);
  #last = { source: '', at: 0 };

  /** Typing on in one place, with no pause, is one step. A change with no `source` is always a step of its own. */
  record(before: string, source: string = ''): void {
    const at = performance.now();
    const goesOn = source !== '' && source === this.#last.source && at - this.#last.at < PAUSE_MS;
    if (!goesOn) this.past = [...this.past.slice(1 - MOST_STEPS), before];
    this.future = [];
    this.#last = { source, at };
  }

  /** Makes a change in every step, so that no undo takes it back. */
  rewrite(change: (text: string) => string, present: string): void {
    this.past = this.past.map(change).filter((text, step, all) => text !== (all[step + 1] ?? present));
    this.future = this.future.map(change);
  }

  undo(present: string): string {
    const text = this.past.at(-1);
    if (text === undefined) return present;
    [this.past, this.future] = [this.past.slice(0, -1), [...this.future, present]];
    this.#last.source = '';
    return text;
  }

  redo(present: string): string {
    const text = this.future.at(-1);
    if (text === undefined) return present;
    [this.past, this.future] = [[...this.past, present], this.future.slice(0, -1)];
    this.#last.source = '';
    return text;
  }
}
