<script lang="ts">
  interface Props {
    entries: readonly { name: string; colour: string; outlined?: boolean; value?: string }[];
    /** What the values are of, or the title of the x axis. */
    note?: string;
  }

  const { entries, note }: Props = $props();
</script>

<div class="legend small">
  {#each entries as { name, colour, outlined, value }, index (index)}
    <span class="entry">
      <span class={['swatch', { outlined }]} style:color={colour}></span>
      <span class="truncate">{name}</span>
      {#if value}<strong>{value}</strong>{/if}
    </span>
  {/each}
  {#if note}<span class="note muted">{note}</span>{/if}
</div>

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem var(--space-4);
    font-variant-numeric: tabular-nums;
  }

  .entry {
    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: min(16rem, 100%);
  }

  .swatch {
    flex: none;
    width: 0.8em;
    height: 0.8em;
    border-radius: 0.2em;
    background: currentcolor;
  }

  .outlined {
    border: 2px solid;
    background: none;
  }

  .note {
    margin-left: auto;
  }
</style>
