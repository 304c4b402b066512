<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { labelFaces } from '../../ui/faceLabels';
  import ScoringCard from '../../ui/ScoringCard.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import WornBadges from './WornBadges.svelte';

  const sheet: Omit<ComponentProps<typeof ScoreSheet>, 'ruled'> = $props();

  labelFaces(() => sheet.view.profile.faces);

  type Tab = 'sheet' | 'combinations' | 'rules' | 'badges';

  const badges = $derived(sheet.view.seats.some(({ badge }) => badge));
  const tabs: { value: Tab; label: string }[] = $derived([
    { value: 'sheet', label: badges ? 'Sheet' : 'Score sheet' },
    { value: 'combinations', label: 'Scoring' },
    { value: 'rules', label: 'Rules' },
    ...(badges ? [{ value: 'badges', label: 'Badges' } as const] : []),
  ]);
  let tab = $state<Tab>('sheet');
</script>

<div class={{ badges }}>
  <Tabs label="About this match" {tabs} bind:value={tab}>
    {#if tab === 'sheet'}
      <ScoreSheet {...sheet} ruled />
    {:else if tab === 'badges'}
      <Scroller label="The badges at this table"><WornBadges view={sheet.view} /></Scroller>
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

  /* Four tabs share one line in the narrowest panel. */
  .badges :global([role='tab']) {
    flex: 1;
    padding-inline: 0.2rem;
  }
</style>
