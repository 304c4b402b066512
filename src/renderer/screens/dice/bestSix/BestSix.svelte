<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { BestSixSearch } from '../../../../shared/protocol/channels/dice';
  import { changesScoring } from '../../../../shared/model/badge';
  import { diceOwned } from '../../../../shared/model/diceBox';
  import { counted, formatPoints, numberWord } from '../../../../shared/text/words';
  import { api, orToast, succeeded } from '../../../shell/api.svelte';
  import { href } from '../../../shell/routes';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import ProgressBar from '../../../ui/ProgressBar.svelte';
  import Select from '../../../ui/Select.svelte';
  import { badgeBox } from '../../../match/dice/badgeBox.svelte';
  import { box } from '../../../match/dice/box.svelte';
  import { dieKey } from '../../../match/dice/looks';
  import RulesChoice from '../RulesChoice.svelte';
  import WinChances from './WinChances.svelte';
  import RankingTable from './RankingTable.svelte';

  let search = $state.raw<BestSixSearch | null>(null);
  const ownedDice = $derived(diceOwned(box.contents, box.catalogueDice));
  const owned = $derived(ownedDice.length);
  const outdated = $derived(search && search.owned.map(dieKey).join() !== ownedDice.map(dieKey).join());
  const rulesChanged = $derived(
    search && !box.allRules.some(({ profile }) => JSON.stringify(profile) === JSON.stringify(search?.profile)),
  );
  let badgeId = $state('');
  const scoringBadges = $derived(
    box.rules?.profile.badges ? badgeBox.badges.map(({ badge }) => badge).filter(changesScoring) : [],
  );
  const badge = $derived(scoringBadges.find(({ id }) => id === badgeId));
  const running = $derived(search?.state === 'running');
  const ranking = $derived(search?.ranking);
  const rated = $derived(`${formatPoints(ranking?.rated ?? 0)} of ${counted(ranking?.total ?? 0, 'set')}`);

  void badgeBox.open();

  $effect(() => {
    void orToast(api.dice.latestSearch()).then((latest) => (search ??= latest ?? null));
    return api.dice.onSearch((changed) => (search = changed));
  });

  function start(everySet: boolean): void {
    if (box.rules)
      void succeeded(api.dice.startSearch({ profile: box.rules.profile, everySet, ...(badge && { badge }) }));
  }
</script>

{#if owned === 0 && !search}
  <EmptyState
    title="Which dice do you own?"
    text="Mark them in the box, and every set that they can make is ranked by its exact mean turn. Ordinary dice are always to hand."
  >
    <Button variant="primary" href={href('dice', 'box')}>Mark your dice</Button>
  </EmptyState>
{:else}
  <div class="tools row">
    <RulesChoice disabled={running} />
    {#if scoringBadges.length > 0}
      <Select
        label="Wearing"
        options={[
          { value: '', label: 'No badge that scores' },
          ...scoringBadges.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        disabled={running}
        bind:value={badgeId}
      />
    {/if}
    <Button
      variant={running ? 'secondary' : 'primary'}
      icon={running ? undefined : Search}
      onclick={() => (running ? api.dice.cancelSearch() : start(false))}
    >
      {running ? 'Stop' : `Find the best ${numberWord(box.rules?.profile.dice ?? 6)}`}
    </Button>
    <p class="muted small grow">From your {counted(owned, 'die', 'dice')}, and as many ordinary ones as are needed.</p>
  </div>

  {#if running}
    <div class="stack progress">
      {#if ranking?.whole !== false}<ProgressBar
          label="Sets rated"
          value={ranking ? ranking.rated / ranking.total : 0}
        />{/if}
      <p class="muted small">
        {#if !ranking}Working out the throws…
        {:else if ranking.whole}Rated {rated}. These are the best so far.
        {:else}There are too many sets to try them all, so one die is swapped at a time while that helps. Rated {rated}.{/if}
      </p>
    </div>
  {:else if search?.state === 'failed'}
    <Notice tone="bad">The search ran into a problem. The Help menu opens the error log.</Notice>
  {:else if outdated || rulesChanged}
    <Notice>{rulesChanged ? 'The rules' : 'Your dice'} have changed since these sets were ranked. Search again.</Notice>
  {:else if ranking?.proved}
    <Notice tone="good">
      Proved best under {search?.profile.name}{search?.badge ? `, with the ${search.badge.name}` : ''}: rated {rated}.
    </Notice>
  {:else if ranking}
    <Notice tone="warn">
      Not proved best: rated {rated}.
      {#if search?.state === 'cancelled'}The search was stopped.
      {:else if ranking.whole}Some have so little risk that their mean is only a bound.
      {:else}They were found by swapping one die at a time for as long as that helped.{/if}
      {#snippet actions()}
        {#if !ranking.whole}<Button size="small" onclick={() => start(true)}>Rate every set</Button>{/if}
      {/snippet}
    </Notice>
  {/if}

  {#if search && ranking?.sets.length}
    <RankingTable sets={ranking.sets} />
    {#if !running && !rulesChanged}{#key search}<WinChances
          profile={search.profile}
          badge={search.badge}
          sets={ranking.sets}
        />{/key}{/if}
  {/if}
{/if}

<style>
  .tools {
    align-items: end;
    gap: var(--space-3);

    p {
      flex-basis: 12rem;
      padding-bottom: 0.55rem;
    }
  }

  .progress {
    --gap: var(--space-2);

    justify-content: center;
    min-height: 2.9rem;
  }
</style>
