<!-- @component Two children of one height, the first the wider. In a narrow window they stack. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) clamp(20rem, 34%, 27rem);
    gap: var(--space-4);

    @media (width < 800px) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
