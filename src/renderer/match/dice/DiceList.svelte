<!-- @component Each kind of die in a set, with its chances. -->
<script lang="ts">
  import { dieName, type Die as DieOfSet } from '../../../shared/model/dice';
  import Die from '../../ui/Die.svelte';
  import DieChart from './DieChart.svelte';
  import { bestSide, dieKey, painted } from './looks';

  const { dice }: { dice: readonly DieOfSet[] } = $props();
  const kinds = $derived([...Map.groupBy(painted(dice), dieKey)]);
</script>

<ul class="plain-list small">
  {#each kinds as [key, [die, ...more]] (key)}
    {#if die}
      <li>
        <Die face={bestSide(die)} colour={die.colour} size="1.4rem" decorative />
        <span class="truncate" title={dieName(die)}>{dieName(die)}</span>
        <span class="count muted">{more.length > 0 ? `× ${more.length + 1}` : ''}</span>
        <DieChart {die} bare />
      </li>
    {/if}
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: 0.2rem;
  }

  .count {
    flex: 1 0 auto;
  }
</style>
