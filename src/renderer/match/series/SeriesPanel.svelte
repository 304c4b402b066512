<!-- @component Beside a match of a series: a line while it is played, and the whole table once it is over. -->
<script lang="ts">
  import { seriesPlaceOf, type SeriesView } from '../../../shared/model/series';
  import type { MatchView } from '../../../shared/model/view';
  import { describePlace } from '../../../shared/text/seriesWords';
  import SeriesTable from './SeriesTable.svelte';

  interface Props {
    series: SeriesView | null | undefined;
    view: MatchView;
    /** Where its own page is. */
    link?: string;
  }

  const { series, view, link }: Props = $props();

  const place = $derived(seriesPlaceOf(view.id));
  /** A winning throw that is still in the air must not be given away. */
  const early = $derived(view.turn !== null && series?.matches.some(({ id, finished }) => id === view.id && finished));
  const begun = $derived(series?.matches.some(({ finished }) => finished));
</script>

{#if series && place}
  <section aria-label="The series">
    <p class="eyebrow">
      {#if link}<a href={link}>{describePlace(place)}</a>{:else}{describePlace(place)}{/if}
    </p>
    {#if begun}<p class={['headline', { early }]}>{series.headline}</p>{/if}
    {#if !view.turn}<div class="small"><SeriesTable {series} /></div>{/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--text);
    text-align: left;
  }

  .headline {
    font-weight: 600;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  .early {
    visibility: hidden;
  }
</style>
