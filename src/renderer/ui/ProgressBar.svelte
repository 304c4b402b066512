<script lang="ts">
  interface Props {
    /** Names it for screen readers. */
    label: string;
    /** From 0 to 1. */
    value: number;
    colour?: string;
  }

  const { label, value, colour = 'var(--accent)' }: Props = $props();
  const percent = $derived(100 * Math.min(1, Math.max(0, value || 0)));
</script>

<div class="track" role="progressbar" aria-label={label} aria-valuenow={Math.round(percent)}>
  <div class="fill" style:width="{percent}%" style:background={colour}></div>
</div>

<style>
  .track {
    width: 100%;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--border);
  }

  .fill {
    height: 100%;
    border-radius: inherit;
  }
</style>
