<!-- @component On the result card: whether each secret set was loaded. -->
<script lang="ts">
  import { isLoaded } from '../../../shared/model/dice';
  import type { MatchView } from '../../../shared/model/view';
  import { listed } from '../../../shared/text/words';
  import SetDice from './SetDice.svelte';

  const { view }: { view: MatchView } = $props();

  const secret = $derived(view.seats.filter((seat) => seat.secret));
  const cheats = $derived(secret.filter(({ dice }) => dice.some(isLoaded)));
  const names = $derived(listed((cheats.length > 0 ? cheats : secret).map(({ name }) => name)));
</script>

{#if secret.length > 0}
  <p class={{ cheated: cheats.length > 0 }}>
    <span>{names} threw {cheats.length > 0 ? 'loaded dice!' : 'fair dice all along.'}</span>
    {#if cheats.length === 1}<SetDice dice={cheats[0]?.dice ?? []} size="1.3rem" />{/if}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) var(--space-3);
    margin-block: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--good-soft);
    color: var(--good);
    font-weight: 600;
  }

  .cheated {
    background: var(--bad-soft);
    color: var(--bad);
  }
</style>
