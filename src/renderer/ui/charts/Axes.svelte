<svelte:options namespace="svg" />

<script lang="ts">
  import type { Plot, Tick } from './chart';

  const { plot, xTicks, yTicks }: { plot: Plot; xTicks: Tick[]; yTicks: Tick[] } = $props();
</script>

{#each yTicks as { at, text }, index (index)}
  <line x1={plot.left} x2={plot.right} y1={at} y2={at} />
  <text x={plot.left} y={at} dx="-0.6em" dy="0.35em" text-anchor="end">{text}</text>
{/each}
{#each xTicks as { at, text }, index (index)}
  <text x={at} y={plot.bottom} dy="1.5em" text-anchor="middle">{text}</text>
{/each}

<style>
  line {
    stroke: var(--border);
    shape-rendering: crispedges;
  }

  text {
    fill: var(--muted);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
</style>
