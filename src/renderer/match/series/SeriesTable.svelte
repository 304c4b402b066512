<!-- @component How a series stands, with luck and errors beside it. It takes its size from the text around it. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { termsOf, type SeriesView } from '../../../shared/model/series';
  import { formatLoss, formatSwing } from '../../../shared/text/reviewWords';
  import { formatSeriesPoints, seriesName } from '../../../shared/text/seriesWords';
  import { formatPoints } from '../../../shared/text/words';
  import Avatar from '../../ui/Avatar.svelte';

  /** `withMatches` adds a column of scores for each match. */
  const { series, withMatches = false }: { series: SeriesView; withMatches?: boolean } = $props();

  const { league } = $derived(termsOf(series.kind));
  const reviewed = $derived(series.players.some(({ review }) => review));
  const matches = $derived(withMatches ? series.matches : []);
</script>

<div class="frame">
  <table class={['table', { withMatches }]} aria-label="{seriesName(series.kind)}: how it stands">
    <thead>
      <tr>
        <th scope="col" class="player">Player</th>
        {#each matches as { id, number } (id)}<th scope="col" class="number">Match {number}</th>{/each}
        <th scope="col" class="number">{league ? 'Points' : 'Wins'}</th>
        {#if reviewed}<th scope="col" class="number">Luck</th><th scope="col" class="number">Errors</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each series.players as { name, opponent, seat, place, points, results, review }, row (row)}
        <tr>
          <th scope="row" class="player">
            <div>
              <span class="muted digits place">{place}</span>
              <span class="token"><Avatar {name} {seat} {opponent} size="1.5em" /></span>
              <span class="truncate" title={name}>{name}</span>
            </div>
          </th>
          {#each matches as { id }, index (id)}
            {const result = $derived(results[index])}
            <td class="number">
              {#if result?.won}<Crown role="img" aria-label="Won" />{/if}
              {result ? formatPoints(result.score) : '–'}
              {#if result && league}<span class="gained digits">+{formatSeriesPoints(result.points)}</span>{/if}
            </td>
          {/each}
          <td class="number digits points">{formatSeriesPoints(points)}</td>
          {#if reviewed}
            <td class="number">{review ? formatSwing(review.luck, 'chance') : '–'}</td>
            <td class="number">{review ? formatLoss(review.errors, 'chance') : '–'}</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<p class="muted note">
  {#if series.reviewing}
    Working out luck and errors…
  {:else if reviewed}
    {series.exact ? 'Means' : 'Estimated means'} for a match, in chance of winning. Less error is more skill.
  {:else if series.matches.some(({ finished }) => finished)}
    Luck and errors are known only where all the dice of a turn are entered.
  {/if}
</p>

<style>
  .frame {
    container: series / inline-size;
  }

  .token {
    display: flex;

    @container series (width < 19rem) {
      display: none;
    }
  }

  .table {
    font-size: inherit;

    th,
    td {
      padding: 0.25em 0.3em;
    }

    .number {
      padding-left: clamp(0.3em, 4cqw - 0.8em, 1.5em);
    }

    thead th {
      font-size: 0.8em;
    }
  }

  .player {
    width: 100%;
    max-width: 0;

    div {
      display: flex;
      align-items: center;
      gap: 0.4em;
      min-width: 6em;
    }
  }

  .withMatches .player {
    min-width: 12em;
  }

  .place {
    flex: none;
    width: 1.4em;
    white-space: nowrap;
    font-size: 0.85em;
  }

  .points {
    color: var(--accent);
    font-size: 1.15em;
  }

  td :global(svg) {
    color: var(--accent);
    vertical-align: -0.15em;
  }

  .gained {
    display: inline-block;
    min-width: 2.8em;
    margin-left: 0.3em;
    border-radius: 1em;
    background: var(--accent-soft);
    font-size: 0.8em;
    text-align: center;
  }

  .note {
    margin-top: 0.3em;
    font-size: 0.8em;
  }
</style>
