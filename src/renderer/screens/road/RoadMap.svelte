<!-- @component The tables along a road that winds from the village to the castle. -->
<script lang="ts">
  import type { TableOnRoad } from '../../../shared/model/road';
  import { RIVER, roadTo, SCENERY, STOPS } from './landscape';
  import Stop from './Stop.svelte';

  interface Props {
    tables: readonly TableOnRoad[];
    chosen: string;
    onpick: (table: string) => void;
  }

  const { tables, chosen, onpick }: Props = $props();

  const reached = $derived(tables.at(-1)?.wins ? tables.length : tables.findLastIndex(({ open }) => open));
</script>

<section class="framed wood" aria-label="The road">
  <div class="map">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="bank" d={RIVER} />
      <path class="water" d={RIVER} />
      <path class="verge" d={roadTo()} />
      <path class="track" d={roadTo()} />
      <path class="ahead" d={roadTo()} />
      <path class="behind" d={roadTo(reached)} />
    </svg>
    {#each SCENERY as [src, x, y, width], index (index)}
      <img {src} alt="" draggable="false" style:left="{x}%" style:top="{y}%" style:width="{width}%" />
    {/each}
    {#each tables as table, index (table.name)}
      <div class="stop" style:left="{STOPS[index]?.[0]}%" style:top="{STOPS[index]?.[1]}%">
        <Stop {table} chosen={table.name === chosen} onpick={() => onpick(table.name)} />
      </div>
    {/each}
  </div>
</section>

<style>
  .map {
    position: relative;
    min-height: clamp(21rem, 58vh, 38rem);
    overflow: hidden;
    border-radius: 1.3rem;
    background:
      var(--nap),
      radial-gradient(30% 22% at 20% 72%, rgb(150 170 90 / 28%), transparent),
      radial-gradient(34% 20% at 56% 36%, rgb(120 150 85 / 24%), transparent),
      radial-gradient(ellipse at 50% 48%, #f1e1b6 45%, #d9ba7c) #ecd9a8;
    box-shadow:
      inset 0 0 2.2rem rgb(110 65 15 / 50%),
      0 0 0 2px rgb(20 10 2 / 70%),
      0 0 0 3px rgb(255 215 150 / 20%);
    container-type: inline-size;
  }

  svg,
  img,
  .stop {
    position: absolute;
  }

  svg {
    width: 100%;
    height: 100%;
  }

  img {
    translate: -50% -100%;
  }

  path {
    fill: none;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }

  .bank {
    stroke: #6d8b8c;
    stroke-width: 1.7cqw;
  }

  .water {
    stroke: #a9c6c0;
    stroke-width: 1.4cqw;
  }

  .verge {
    stroke: #8a6535;
    stroke-width: 2cqw;
  }

  .track {
    stroke: #f8edcc;
    stroke-width: 1.65cqw;
  }

  .ahead {
    stroke: #a98752;
    stroke-dasharray: 0.1cqw 1.2cqw;
    stroke-width: 0.4cqw;
  }

  .behind {
    stroke: var(--devil);
    stroke-width: 0.5cqw;
  }
</style>
