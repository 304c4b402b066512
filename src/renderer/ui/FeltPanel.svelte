<!-- @component A piece of the table: felt in a wooden frame. It fills the height that a grid gives it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<section class="framed wood" aria-label={label}>
  <div class="felt inlaid">{@render children()}</div>
</section>

<style>
  .framed {
    min-width: 0;
    padding: 0.7rem;
  }

  .felt {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-4);
    min-width: 0;
    padding: clamp(1rem, 2.2vw, 2rem);

    :global(h2) {
      color: var(--brass-light);
      font-size: var(--text-2xl);
      text-shadow: 0 0.06em 0.1em rgb(0 0 0 / 45%);
    }
  }
</style>
