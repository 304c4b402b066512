<!-- @component How a series stands, as large as its place on the scoreboard allows. -->
<script lang="ts">
  import type { SeriesView } from '../../../shared/model/series';
  import { seriesName } from '../../../shared/text/seriesWords';
  import SeriesTable from './SeriesTable.svelte';

  const { series }: { series: SeriesView } = $props();

  const heading = $derived(`${seriesName(series.kind)}: ${series.headline}`);
</script>

<div class="place">
  <section style:--rows={series.players.length} style:--letters={heading.length}>
    <h2 class="truncate">{heading}</h2>
    <SeriesTable {series} />
  </section>
</div>

<style>
  .place {
    display: grid;
    place-items: center;
    container-type: size;
  }

  /* A row is about two lines high, and the heading, the columns' names and the note take five. */
  section {
    width: min(100%, 34em);
    padding: 0.4em 0.8em;
    border-radius: 0.5em;
    background: rgb(0 0 0 / 30%);
    font-size: min(4cqw, 100cqh / (2.2 * var(--rows) + 5.4));

    :global(.note) {
      font-size: max(0.5em, 0.8rem);
    }
  }

  h2 {
    font-size: min(1.15em, 170cqw / var(--letters), 58em / var(--letters));
    line-height: 1.4;
    text-align: center;
  }
</style>
