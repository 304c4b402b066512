/** Actions wait their turn, so that fast typing loses no key. */
export class ActionQueue {
  private last: Promise<unknown> = Promise.resolve();
  private drops = 0;

  /** It runs whatever happens meanwhile. */
  addAlways(action: () => unknown): void {
    this.last = this.last.then(action).catch(reportError);
  }

  add(action: () => unknown): void {
    const { drops } = this;
    this.addAlways(() => drops === this.drops && action());
  }

  dropWaiting(): void {
    this.drops++;
  }
}
