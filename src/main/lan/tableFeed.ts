import { orRefuse } from '../../shared/model/result';
import type { Settings } from '../../shared/model/settings';
import type { MatchView } from '../../shared/model/view';
import type { SharedTable } from '../../shared/protocol/guest';
import { patchBetween, type Patch } from '../../shared/protocol/patch';
import type { Caller } from '../host/caller';
import type { Host } from '../host/host';
import { apiFor } from '../host/api';

/** Follows one match at the host, and keeps what guests may know of it. Nothing else that the host says is passed on. */
export class TableFeed {
  table: SharedTable = { match: null, pad: null, series: null, taken: [], hints: false, speed: 'normal' };
  matchId = '';
  /** Settles once the table shows the latest change that the host has told. */
  settled: Promise<void> = Promise.resolve();

  readonly #host: Host;
  readonly #caller: Caller;
  readonly #api: ReturnType<typeof apiFor>;
  readonly #onChange: (patch: Patch, before: SharedTable) => void;
  #watched = false;

  constructor(host: Host, onChange: (patch: Patch, before: SharedTable) => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.#caller = host.join({ seatsIn: () => [], send: (channel, payload) => this.#hear(channel, payload) });
    this.#api = apiFor(host, this.#caller);
  }

  async follow(id: string): Promise<void> {
    const match = orRefuse(await this.#api.match.open({ id }));
    this.matchId = id;
    this.change({ speed: orRefuse(await this.#api.settings.read()).speed });
    await this.#show(match);
    await this.#showSeries();
    if (this.#watched) await this.#api.match.watch({ id });
  }

  /** While a guest watches, the computer plays on, even if the big screen shows something else. */
  setWatched(watched: boolean): void {
    if (watched === this.#watched) return;
    this.#watched = watched;
    void this.#api.match[watched ? 'watch' : 'unwatch']({ id: this.matchId });
  }

  change(changes: Partial<SharedTable>): void {
    const before = this.table;
    this.table = { ...before, ...changes };
    const patch = patchBetween(before, this.table);
    if (patch) this.#onChange(patch, before);
  }

  close(): void {
    this.#host.leave(this.#caller);
  }

  #hear(channel: string, payload: unknown): void {
    if (channel === 'match:onChanged') this.settled = this.#show(payload as MatchView);
    else if (channel === 'settings:onChanged') this.change({ speed: (payload as Settings).speed });
    else if (channel === 'series:onChanged') void this.#showSeries();
    else if (channel === 'history:onChanged') void this.#reopen();
  }

  /** A player may have been renamed, a backup restored or the match deleted. */
  async #reopen(): Promise<void> {
    const opened = await this.#api.match.open({ id: this.matchId });
    if (opened.ok) await this.#show(opened.value);
    else this.change({ match: null, pad: null });
    await this.#showSeries();
  }

  async #showSeries(): Promise<void> {
    const series = await this.#api.series.of({ id: this.matchId });
    this.change({ series: series.ok ? series.value : null });
  }

  async #show(match: MatchView): Promise<void> {
    if (match.id !== this.matchId) return;
    if (match.kind === 'virtual') return this.change({ match, pad: null });
    const opened = await this.#api.scorer.open({ id: match.id });
    if (!opened.ok || match.id !== this.matchId) return;
    const { match: fresh, ...pad } = opened.value;
    this.change({ match: fresh, pad });
  }
}
