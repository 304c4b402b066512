<!-- @component A note on the felt. It keeps room for two lines, so that the dice stay put as the words change. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div role="status" data-testid="caption">{@render children()}</div>

<style>
  div {
    display: grid;
    align-content: center;
    gap: var(--space-1);
    min-height: 4.2rem;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
</style>
