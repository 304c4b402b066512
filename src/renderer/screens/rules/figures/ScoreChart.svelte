<script lang="ts">
  import type { Consequences } from '../../../../shared/protocol/channels/editor';
  import { formatChance } from '../../../../shared/text/words';
  import BarChart from '../../../ui/charts/BarChart.svelte';
  import { scoreBands } from './scoreBands';

  const { now, before, beforeName }: { now: Consequences; before?: Consequences; beforeName: string } = $props();
  const bands = $derived(now.scores && scoreBands([now.scores, ...(before?.scores ? [before.scores] : [])]));
</script>

{#if bands}
  <BarChart
    label="The share of turns by their score"
    xLabel="Points"
    categories={bands.names}
    series={bands.chances.map((values, old) => ({ name: old ? beforeName : 'These rules', values, hollow: old > 0 }))}
    formatY={formatChance}
    height={9}
  />
{:else if now.pending}
  <p class="muted small">Following every throw…</p>
{:else}
  <p class="muted small">A turn under these rules has too many outcomes to chart.</p>
{/if}
