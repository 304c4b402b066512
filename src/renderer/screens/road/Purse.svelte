<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import { groschen } from '../../match/solo/roadWords';

  const { amount }: { amount: number } = $props();
</script>

<p class="row" data-testid="purse"><Coins /><span class="sr-only">Your purse:</span> {groschen(amount)}</p>

<style>
  p {
    flex: none;
    padding: 0.35rem 0.9rem;
    border: 1px solid var(--brass-dark);
    border-radius: 2rem;
    background: var(--accent-soft);
    color: var(--accent);
    font: 650 var(--text-md) / 1.4 var(--font-display);
  }
</style>
