<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import { untrack } from 'svelte';
  import type { ErrorStats, StatsFilter } from '../../../shared/model/stats';
  import { counted } from '../../../shared/text/words';
  import JobProgress from '../../match/history/JobProgress.svelte';
  import { jobs, runJob } from '../../match/history/jobs.svelte';
  import { api } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { formatError, LEAST_FOR_A_TREND } from './figures';
  import TrendChart from './TrendChart.svelte';

  /** So few are reviewed without being asked. */
  const UNASKED = 20;

  interface Props {
    errors: ErrorStats;
    filter: StatsFilter;
    onreviewed: () => void;
  }

  const { errors, filter, onreviewed }: Props = $props();
  const { reviewed, waiting, decisions, exact } = $derived(errors);
  const busy = $derived('reviews' in jobs);
  const unreviewed = $derived(`${counted(waiting, 'match has', 'matches have')} not been reviewed yet.`);
  let tried = '';

  async function review(): Promise<void> {
    tried = JSON.stringify(filter);
    await runJob('reviews', () => api.stats.review(filter));
    onreviewed();
  }

  $effect(() => {
    if (!busy && waiting > 0 && waiting <= UNASKED) untrack(() => tried !== JSON.stringify(filter) && review());
  });
  // Or it would keep the solver from a match that is being played.
  $effect(() => (): void => void api.history.stop({ job: 'reviews' }));
</script>

{#snippet reviewButton()}
  <Button size="small" onclick={review}>Review {waiting === 1 ? 'it' : 'them'}</Button>
{/snippet}

<Panel
  title="Errors per decision"
  subtitle="The chance of winning given away, in points in a hundred. Perfect play is 0."
>
  {#snippet actions()}
    {#if !exact}<EstimateBadge reason="Some of these matches could not be solved exactly." />{/if}
  {/snippet}
  {#if reviewed >= LEAST_FOR_A_TREND}
    <TrendChart name="Errors" trend={errors.trend} colour="var(--bad)" format={formatError} />
  {/if}
  {#if reviewed > 0}
    <p>
      <strong class="digits">{formatError(errors.errors / decisions)}</strong>
      on average, over {counted(decisions, 'decision')} in {counted(reviewed, 'match', 'matches')}.
    </p>
  {:else if waiting === 0}
    <p class="muted">There is no decision to judge yet. Turns entered by total show none.</p>
  {/if}
  {#if busy}
    {#if !jobs.reviews}<p class="muted small" role="status">Reviewing…</p>{/if}
    <JobProgress job="reviews" label="Reviewing" />
  {:else if waiting > 0 && reviewed === 0}
    <EmptyState icon={ChartLine} title="Nothing to chart yet" text={unreviewed}>{@render reviewButton()}</EmptyState>
  {:else if waiting > 0}
    <div class="row">
      <p class="muted small grow">{unreviewed}</p>
      {@render reviewButton()}
    </div>
  {/if}
</Panel>
