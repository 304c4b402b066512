import type { TavernTable, Tier } from '../../../shared/model/badge';
import type { BadgeEntry, BoxBadge } from '../../../shared/protocol/channels/badges';
import { capitalised } from '../../../shared/text/words';
import { api } from '../../shell/api.svelte';
import type { Option } from '../../ui/types';

/** Every badge and table, kept up to date once any screen has asked. */
class Badges {
  badges = $state.raw<BadgeEntry[]>([]);
  tables = $state.raw<readonly TavernTable[]>([]);
  /** Why the box cannot be read. */
  problem = $state<string | null>(null);
  ready = $state(false);
  #listening = false;

  readonly owned: BoxBadge[] = $derived(this.badges.filter(({ owned }) => owned).map(({ badge }) => badge));

  /** Reads it afresh, as its file may have been changed by hand. */
  async open(): Promise<void> {
    if (!this.#listening) api.badges.onChanged((box) => Object.assign(this, box, { problem: null }));
    this.#listening = true;
    const box = await api.badges.box();
    Object.assign(this, box.ok && box.value, { problem: box.ok ? null : box.error.message, ready: true });
  }

  byId(id: string | null | undefined): BoxBadge | undefined {
    return this.badges.find(({ badge }) => badge.id === id)?.badge;
  }

  /** Those owned come first. The empty id is no badge. */
  options(tier?: Tier | null): Option<string>[] {
    const offered = this.badges
      .filter(({ badge }) => !tier || badge.tier === tier)
      .toSorted((a, b) => Number(b.owned) - Number(a.owned));
    return [
      { value: '', label: 'No badge' },
      ...offered.map(({ badge, owned }) => ({
        value: badge.id,
        label: badge.name,
        group: owned ? 'Yours' : capitalised(badge.tier),
      })),
    ];
  }
}

export const badgeBox = new Badges();
