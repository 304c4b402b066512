<!-- @component What two perfect players make of some rules. It solves them afresh after each edit. -->
<script lang="ts">
  import type { Profile } from '../../../shared/model/profile';
  import { formatChance, formatPoints } from '../../../shared/text/words';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import Panel from '../../ui/Panel.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';
  import Stat from '../../ui/Stat.svelte';
  import BankMap from './BankMap.svelte';
  import SolveOffer from './SolveOffer.svelte';
  import { watchStudy } from './study.svelte';

  const { profile }: { profile: Profile } = $props();

  const study = watchStudy(() => ({ profile }), true);
  const { advantage, map, outdated, progress, problem, offered } = $derived(study());
</script>

<Panel title="Perfect play" subtitle="Between two players">
  {#snippet actions()}
    {#if advantage?.exact === false}<EstimateBadge reason={problem ?? 'The exact figures are being worked out.'} />{/if}
  {/snippet}
  <div class="stack" aria-busy={outdated}>
    {#if advantage}
      {const { seat, points, firstPlayerWins } = $derived(advantage.headStart)}
      {const edge = $derived(advantage.firstPlayerWins - 0.5)}
      <div class="figures">
        <Stat
          label="First player wins"
          value={formatChance(advantage.firstPlayerWins, 1)}
          note={Math.abs(edge) < 0.0005
            ? 'Neither seat has an edge'
            : `It pays to throw ${edge > 0 ? 'first' : 'second'}`}
        />
        <Stat
          label="Fairest head start"
          value={points > 0 ? formatPoints(points) : 'None'}
          note={points > 0
            ? `For the ${seat === 0 ? 'first' : 'second'} player. The first then wins ${formatChance(firstPlayerWins, 1)}.`
            : 'A level start is fairest'}
        />
      </div>
    {/if}
    <div class={['solving', { done: progress === undefined }]}>
      {#if progress !== undefined}<ProgressBar label="Solving these rules" value={progress} />{/if}
    </div>
    {#if map}
      <BankMap {map} hotDice={profile.turn.hotDice} />
    {:else if offered}
      <SolveOffer of={offered} />
    {:else if problem}
      <p class="muted small">{problem}</p>
    {:else}
      <p class="muted small">Solving these rules exactly… {formatChance(progress ?? 0)}. You can go on editing.</p>
    {/if}
  </div>
</Panel>

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: var(--space-3);
  }

  /* The bar's place is kept, so that nothing jumps at each edit. */
  .solving {
    display: grid;
    align-items: center;
    height: 0.6rem;

    &.done::before {
      content: '';
      border-top: 1px solid var(--border);
    }
  }
</style>
