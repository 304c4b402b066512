<!-- @component A box that scrolls, by keyboard too: for a wide table or a long list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, maxHeight, children }: { label: string; maxHeight?: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label={label} tabindex="0" style:max-height={maxHeight}>{@render children()}</div>

<style>
  div {
    position: relative;
    min-width: 0;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
  }

  @media print {
    div {
      overflow: visible;
    }
  }
</style>
