<!-- @component A piece of the table: felt in a wooden frame. It fills the height that a grid gives it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Face } from '../../shared/model/dice';
  import ScatteredDice from './ScatteredDice.svelte';

  interface Props {
    label: string;
    /** They lie beside the rest, where there is room. */
    dice?: readonly Face[];
    children: Snippet;
  }

  const { label, dice, children }: Props = $props();
</script>

<section class="framed wood" aria-label={label}>
  <div class="felt inlaid">
    <div class="words">{@render children()}</div>
    {#if dice}<div class="dice"><ScatteredDice faces={dice} /></div>{/if}
  </div>
</section>

<style>
  .felt {
    display: flex;
    align-items: center;
    gap: var(--space-5);
    min-width: 0;
    padding: clamp(1rem, 2.2vw, 2rem);
    container-type: inline-size;
  }

  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-4);
    min-width: 0;

    :global(h2) {
      color: var(--brass-light);
      font-size: var(--text-2xl);
      text-shadow: 0 0.06em 0.1em rgb(0 0 0 / 45%);
    }
  }

  .dice {
    flex: 0 0 36%;

    @container (width < 36rem) {
      display: none;
    }
  }
</style>
