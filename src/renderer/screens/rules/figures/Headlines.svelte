<script lang="ts">
  import type { Consequences } from '../../../../shared/protocol/channels/editor';
  import { formatChance, formatPoints } from '../../../../shared/text/words';
  import EstimateBadge from '../../../ui/EstimateBadge.svelte';
  import Stat from '../../../ui/Stat.svelte';

  const { now, before }: { now: Consequences; before?: Consequences } = $props();

  function rounded(count: number | null | undefined): string {
    if (count == null) return '–';
    if (count >= 1e6) return 'Millions';
    return count < 100 ? count.toFixed(1) : formatPoints(Math.round(count));
  }

  function lostShare({ scores }: Consequences): string {
    return scores ? formatChance(scores.find(({ points }) => points === 0)?.chance ?? 0, 1) : '–';
  }

  const FIGURES: { label: string; valueOf: (figures: Consequences) => string }[] = [
    { label: 'Mean turn', valueOf: ({ meanTurn }) => (meanTurn === null ? 'No limit' : rounded(meanTurn)) },
    { label: 'Turns lost', valueOf: lostShare },
    { label: 'Turns to target', valueOf: ({ length }) => rounded(length?.turns) },
    { label: 'Rounds for two', valueOf: ({ length }) => rounded(length?.roundsForTwo) },
  ];
</script>

<div class="figures">
  {#each FIGURES as { label, valueOf } (label)}
    {const was = $derived(
      before && (valueOf(before) === valueOf(now) ? 'as it was' : `was ${valueOf(before).toLowerCase()}`),
    )}
    <Stat {label} value={valueOf(now)} note={was} />
  {/each}
</div>
{#if now.meanTurn === null}
  <p class="small">A turn can go on for ever with no risk, so it has no mean. The rules can still be played.</p>
{:else if !now.exact || now.length?.exact === false}
  <p class="small">
    <EstimateBadge />
    {now.exact
      ? 'There are too many scores to follow, so the turns to the target are estimated.'
      : 'These rules are too fine-grained to work out exactly.'}
  </p>
{/if}

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }
</style>
