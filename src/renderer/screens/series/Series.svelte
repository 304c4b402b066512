<!-- @component A whole series, on a page that prints. `id` is that of any of its matches. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { termsOf } from '../../../shared/model/series';
  import { seriesName } from '../../../shared/text/seriesWords';
  import { formatPoints } from '../../../shared/text/words';
  import { watchSeries } from '../../match/series/series.svelte';
  import SeriesTable from '../../match/series/SeriesTable.svelte';
  import { api } from '../../shell/api.svelte';
  import { goToMatch, matchLink } from '../../shell/matches';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import { formatDate, formatTime } from '../../ui/dates';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import PrintButtons from '../../ui/PrintButtons.svelte';
  import Scroller from '../../ui/Scroller.svelte';

  const { id }: { id: string } = $props();

  /** More would not fit across a printed page. The list below has every match. */
  const MOST_COLUMNS = 5;

  const answer = watchSeries(() => id);
  const series = $derived(answer.value);
  const first = $derived(series?.matches[0]);
  const back = { href: href('history'), label: 'Back to the history' };
</script>

{#if series && first}
  {const name = $derived(seriesName(series.kind))}
  <Page title={name} subtitle="{first.rules} · {formatDate(first.startedAt)}" {back}>
    {#snippet actions()}
      <PrintButtons name="Farkle {name} {formatDate(first.startedAt)}" />
      {#if !series.decided}
        <Button variant="primary" icon={Play} onclick={() => goToMatch(() => api.series.next({ id }))}>
          {series.matches.every(({ finished }) => finished) ? 'Next match' : 'Resume'}
        </Button>
      {/if}
    {/snippet}
    <Panel
      title={series.headline}
      subtitle={termsOf(series.kind).league ? 'Last place gets 1 point, and each place above it one more.' : undefined}
    >
      <Scroller label="How it stands">
        <SeriesTable {series} withMatches={series.matches.length <= MOST_COLUMNS} />
      </Scroller>
    </Panel>
    <Panel title="The matches">
      <ol class="plain-list">
        {#each series.matches as match, index (match.id)}
          {const played = $derived(
            series.players
              .flatMap(({ name, results }) => (results[index] ? { name, ...results[index] } : []))
              .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score),
          )}
          <li class="row">
            <div class="grow">
              <strong>Match {match.number}</strong> <span class="muted small">{formatTime(match.startedAt)}</span>
              <p>
                {played
                  .map(({ name, score, won }) => `${name}: ${formatPoints(score)}${won ? ' (won)' : ''}`)
                  .join(' · ') || 'Unfinished'}
              </p>
            </div>
            {#if match.finished}
              <Button class="no-print" size="small" href={href('review', match.id)}>Review</Button>
            {/if}
            <Button class="no-print" size="small" href={matchLink(match)}>Open</Button>
          </li>
        {/each}
      </ol>
    </Panel>
  </Page>
{:else if !answer.waiting}
  <Page title="Series" {back}>
    <EmptyState
      title="There is no such series"
      text={answer.problem?.message ?? 'Its matches may have been deleted.'}
    />
  </Page>
{/if}

<style>
  li {
    padding-block: var(--space-2);
    overflow-wrap: anywhere;
    break-inside: avoid;

    + li {
      border-top: 1px solid var(--border);
    }
  }
</style>
