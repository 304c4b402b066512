<!-- @component Who wears which badge, and what it does. -->
<script lang="ts">
  import type { MatchView } from '../../../shared/model/view';
  import { badgeAssumptions, badgeEffect } from '../../../shared/text/badgeWords';
  import { listed } from '../../../shared/text/words';
  import { nameOf } from '../viewFacts';
  import { badgeState } from './seatNotes';
  import WornToken from './WornToken.svelte';

  const { view }: { view: MatchView } = $props();
</script>

<ul class="plain-list stack small" aria-label="Badges">
  {#each view.seats as { badge: worn }, seat (seat)}
    {#if worn}
      {const assumed = $derived(badgeAssumptions(worn.badge))}
      <li>
        <WornToken {view} {worn} size="2.8rem" />
        <div class="grow">
          <p><strong>{nameOf(view, seat)}:</strong> {worn.badge.name}</p>
          <p>{badgeEffect(worn.badge)}</p>
          {#if assumed.length > 0}<p class="muted">Assumed: {listed(assumed)}.</p>{/if}
          <p class={['state', { cancelled: worn.cancelledBy !== null }]}>{badgeState(view, worn)}</p>
        </div>
      </li>
    {/if}
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: start;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }

  .state {
    color: var(--accent);
    font-weight: 600;
  }

  .cancelled {
    color: var(--bad);
  }
</style>
