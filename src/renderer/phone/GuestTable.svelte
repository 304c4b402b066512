<!-- @component A match of the app's dice, on a guest's screen. -->
<script lang="ts">
  import type { MatchView } from '../../shared/model/view';
  import { Coach } from '../match/coach/Coach.svelte';
  import HintButton from '../match/coach/HintButton.svelte';
  import HintCaption from '../match/coach/HintCaption.svelte';
  import SeriesPanel from '../match/series/SeriesPanel.svelte';
  import MatchTable from '../screens/table/MatchTable.svelte';
  import { link } from './link.svelte';

  const { opened }: { opened: MatchView } = $props();

  const series = $derived(link.table?.series);
  const coach = new Coach();
</script>

<MatchTable {opened} guest beforeMove={(move, table) => coach.beforeMove(move, table)}>
  {#snippet caption(table)}<HintCaption hint={coach.hintAt(table)} />{/snippet}
  {#snippet tools(table)}
    {#if link.table?.hints}<HintButton {coach} {table} />{/if}
  {/snippet}
  {#snippet aside(_table, landed)}
    {#if landed.turn}<SeriesPanel {series} view={landed} />{/if}
  {/snippet}
  {#snippet afterwards({ view })}
    <div class="grow">
      {#if series}<SeriesPanel {series} {view} />{:else}<p class="muted small">The next match appears here.</p>{/if}
    </div>
  {/snippet}
</MatchTable>

<style>
  div {
    margin-top: var(--space-2);
  }

  /* The scores are on the plaques, so the series gets the card's room. */
  :global(.result:has([aria-label='The series']) > :is(.medal, ol)) {
    display: none;
  }
</style>
