<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { BadgeEntry } from '../../../../shared/protocol/channels/badges';
  import { badgeAssumptions, badgeEffect, badgeUses } from '../../../../shared/text/badgeWords';
  import { capitalised, listed } from '../../../../shared/text/words';
  import { api, orToast, succeeded } from '../../../shell/api.svelte';
  import BadgeToken from '../../../ui/BadgeToken.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { toast, toastUndo } from '../../../ui/toasts.svelte';

  const { entry, onedit }: { entry: BadgeEntry; onedit: () => void } = $props();
  const { badge, origin } = $derived(entry);
  let owned = $derived(entry.owned);
  const assumed = $derived(origin === 'own' && !badge.assumed ? [] : badgeAssumptions(badge));

  async function own(now: boolean): Promise<void> {
    if (!(await succeeded(api.badges.own({ id: badge.id, owned: now })))) owned = entry.owned;
  }

  async function remove(): Promise<void> {
    const { badge, origin, owned } = entry;
    if (!(await succeeded(api.badges.remove({ id: badge.id })))) return;
    toastUndo(`${badge.name} is ${origin === 'own' ? 'deleted' : 'as the catalogue has it'}.`, async () => {
      if (await succeeded(api.badges.save(badge))) await succeeded(api.badges.own({ id: badge.id, owned }));
    });
  }

  async function exportFile(): Promise<void> {
    if (await orToast(api.badges.exportFile(badge))) toast(`Exported ${badge.name}.`);
  }
</script>

<li class={['stack', { owned }]} aria-label={badge.name}>
  <div class="head">
    <BadgeToken {badge} size="3rem" />
    <div>
      <h3>{badge.name}</h3>
      <p class="eyebrow">{capitalised(badge.tier)} · {badgeUses(badge)}</p>
    </div>
  </div>
  <p class="small">{badgeEffect(badge)}</p>
  {#if assumed.length > 0}<p class="note assumed"><strong>Assumed:</strong> {listed(assumed)}.</p>{/if}
  {#if origin === 'corrected'}<p class="note corrected"><strong>Corrected by you.</strong></p>{/if}
  <div class="controls">
    <span class="grow"><Switch label="I own it" bind:checked={owned} onchange={own} /></span>
    {#if origin === 'own'}
      <IconButton size="small" icon={Trash} label="Delete {badge.name}" onclick={remove} />
    {:else if origin === 'corrected'}
      <IconButton size="small" icon={RotateCcw} label="Take back the correction of {badge.name}" onclick={remove} />
    {/if}
    <IconButton size="small" icon={Download} label="Export {badge.name}" onclick={exportFile} />
    <IconButton
      size="small"
      icon={Pencil}
      label="{origin === 'own' ? 'Change' : 'Correct'} {badge.name}"
      onclick={onedit}
    />
  </div>
</li>

<style>
  li {
    --gap: var(--space-2);

    padding: var(--space-3) var(--space-3) var(--space-2);
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .owned {
    border-color: var(--accent);
    background: linear-gradient(var(--accent-soft), var(--surface) 70%) var(--surface);
  }

  .head,
  .controls {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .controls {
    gap: var(--space-1);
    margin-top: auto;
  }

  h3 {
    margin-bottom: 0.15rem;
    font-size: 1rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .note {
    font-size: var(--text-xs);
  }

  .assumed {
    color: var(--warn);
  }

  .corrected {
    color: var(--info);
  }
</style>
