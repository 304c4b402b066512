<!-- @component The tables of Kingdom Come II. One click sets the target and the badges' tier. -->
<script lang="ts">
  import { capitalised, formatPoints } from '../../../shared/text/words';
  import { badgeBox } from '../../match/dice/badgeBox.svelte';
  import Field from '../../ui/Field.svelte';
  import type { MatchDraft } from './MatchDraft.svelte';

  const { draft }: { draft: MatchDraft } = $props();
  const tiers = $derived(Map.groupBy(badgeBox.tables, ({ tier }) => tier));
  const help = $derived.by(() => {
    if (!draft.table) return 'Or set any target, and any badges.';
    const { tier, wager } = draft.table;
    return `It is played ${tier ? `with ${tier}` : 'without'} badges. In the game the wager is ${wager} groschen.`;
  });
</script>

<Field group label="Take a table" {help}>
  <div class="tiers">
    {#each tiers as [tier, tables] (tier)}
      <span class="eyebrow">{tier ? capitalised(tier) : 'No badge'}</span>
      <div class="tables">
        {#each tables as table (table.name)}
          {const taken = $derived(draft.table?.name === table.name)}
          <button
            type="button"
            aria-pressed={taken}
            onclick={() => draft.sitAt(taken ? undefined : table, badgeBox.badges)}
          >
            <strong>{table.name}</strong>
            <span class="muted">{formatPoints(table.target)}</span>
          </button>
        {/each}
      </div>
    {/each}
  </div>
</Field>

<style>
  .tiers {
    display: grid;
    grid-template-columns: min-content minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  .tables {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-1);
  }

  button {
    display: grid;
    padding: 0.2rem 0;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
    color: inherit;
    font-size: var(--text-xs);
    line-height: 1.3;

    &:hover {
      border-color: var(--accent);
    }

    &[aria-pressed='true'] {
      border-color: var(--accent);
      background: var(--accent-soft);
      box-shadow: inset 0 0 0 1px var(--accent);
    }
  }
</style>
