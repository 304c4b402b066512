<!-- @component The dice of a set in a row, each on its best side. -->
<script lang="ts">
  import { dieName, type Die as DieOfSet } from '../../../shared/model/dice';
  import Die from '../../ui/Die.svelte';
  import { bestSide, painted } from './looks';

  const { dice, size = 'small' }: { dice: readonly DieOfSet[]; size?: string } = $props();
</script>

<span class="set">
  {#each painted(dice) as die, place (place)}
    <span title={dieName(die)}><Die face={bestSide(die)} colour={die.colour} {size} decorative /></span>
  {/each}
</span>

<style>
  .set {
    display: inline-flex;
    flex: none;
    gap: 0.3rem;

    span {
      display: flex;
    }
  }
</style>
