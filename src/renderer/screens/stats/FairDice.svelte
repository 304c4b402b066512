<script lang="ts">
  import type { Player } from '../../../shared/model/history';
  import type { DiceReport, StatsFilter } from '../../../shared/model/stats';
  import { counted } from '../../../shared/text/words';
  import { fromHistory } from '../../shell/latest.svelte';
  import { api } from '../../shell/api.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Counting from './Counting.svelte';
  import DiceVerdict from './DiceVerdict.svelte';

  const { filter, thrower }: { filter: StatsFilter; thrower?: Player } = $props();
  const player = $derived(thrower?.id);
  const answer = fromHistory(() => api.stats.fairness({ ...filter, player }));

  const titles = $derived<Record<DiceReport['thrower'], string>>({
    people: thrower?.name ?? 'People',
    computer: thrower ? `The computer against ${thrower.name}` : 'The computer',
    real: thrower ? `${thrower.name} at a real table` : 'At a real table',
  });
</script>

<Counting job="fairness" label="Going through the throws" {answer}>
  {#snippet children({ reports, turnsByTotal, secretSeats })}
    {#if reports.length > 0}
      <div class="columns">
        {#each reports as report (report.thrower)}<DiceVerdict title={titles[report.thrower]} {report} />{/each}
      </div>
      <p class="muted small">
        Each throw is set against the odds of the very dice that made it, so a loaded die is fair if it falls as its
        weights say. Throwing on with few dice brings more Farkles, and the odds allow for that too.
      </p>
    {:else}
      <EmptyState title="No throws to judge" text="Play a match, or choose other filters." />
    {/if}
    {#if turnsByTotal > 0}
      <Notice>
        {counted(turnsByTotal, 'turn')} entered by total {turnsByTotal === 1 ? 'is' : 'are'} left out: a total does not say
        what was thrown.
      </Notice>
    {/if}
    {#if secretSeats > 0}
      <Notice>
        {counted(secretSeats, 'secret set of dice is', 'secret sets of dice are')} left out until the match is over.
      </Notice>
    {/if}
  {/snippet}
</Counting>

<style>
  .columns {
    align-items: stretch;
  }
</style>
