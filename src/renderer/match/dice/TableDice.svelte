<!-- @component Beside the table: the sets that were brought, and the suspicion of secret ones until they are revealed. -->
<script lang="ts">
  import { isLoaded } from '../../../shared/model/dice';
  import type { MatchView } from '../../../shared/model/view';
  import { api } from '../../shell/api.svelte';
  import { Latest } from '../../shell/latest.svelte';
  import DiceList from './DiceList.svelte';
  import Revealed from './Revealed.svelte';
  import SuspicionMeter from './SuspicionMeter.svelte';

  const { view }: { view: MatchView } = $props();

  const { id, step } = $derived(view);
  const secrets = $derived(view.seats.some(({ secret }) => secret));
  const over = $derived(view.stage === 'over');
  const suspicions = new Latest(() => (secrets && !over ? api.dice.suspicions({ id, step }) : undefined));
  const reveals = new Latest(() => (secrets && over ? api.dice.reveal({ id }) : undefined));
  const brought = $derived(view.seats.filter(({ secret, dice }) => !secret && dice.some(isLoaded)));
</script>

{#each suspicions.value ?? [] as suspicion (suspicion.seat)}
  <div class="card"><SuspicionMeter name={view.seats[suspicion.seat]?.name ?? ''} {suspicion} /></div>
{/each}
{#each reveals.value ?? [] as reveal (reveal.seat)}<div class="card"><Revealed {view} {reveal} /></div>{/each}
{#if brought.length > 0}
  <details class="card">
    <summary>Loaded dice at this table</summary>
    {#each brought as { name, dice }, index (index)}
      <p class="eyebrow truncate">{name}</p>
      <DiceList {dice} />
    {/each}
  </details>
{/if}

<style>
  .card {
    flex: none;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
  }

  summary {
    font-size: var(--text-sm);
    font-weight: 600;
    cursor: pointer;
  }

  .eyebrow {
    margin-top: var(--space-2);
  }
</style>
