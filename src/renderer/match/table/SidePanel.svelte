<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import ScoringCard from '../../ui/ScoringCard.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import ScoreSheet from './ScoreSheet.svelte';

  const sheet: Omit<ComponentProps<typeof ScoreSheet>, 'ruled'> = $props();

  const tabs = [
    { value: 'sheet', label: 'Score sheet' },
    { value: 'combinations', label: 'Scoring' },
    { value: 'rules', label: 'Rules' },
  ] as const;
  let tab = $state<(typeof tabs)[number]['value']>('sheet');
</script>

<div>
  <Tabs label="About this match" {tabs} bind:value={tab}>
    {#if tab === 'sheet'}
      <ScoreSheet {...sheet} ruled />
    {:else}
      <Scroller label="Scoring card"><ScoringCard card={sheet.view.card} show={tab} /></Scroller>
    {/if}
  </Tabs>
</div>

<style>
  /* With much above it, the panel scrolls rather than squeeze the sheet away. */
  div {
    display: flex;
    flex: 1 0 13rem;
    flex-direction: column;
    min-height: 0;
  }
</style>
