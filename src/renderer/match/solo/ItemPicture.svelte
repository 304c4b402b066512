<!-- @component A die or a badge of the road. It is decorative: show the name beside it. -->
<script lang="ts">
  import type { Item } from '../../../shared/model/road';
  import BadgeToken from '../../ui/BadgeToken.svelte';
  import Die from '../../ui/Die.svelte';
  import { bestSide } from '../dice/looks';

  const { item, size = '2rem' }: { item: Item; size?: string } = $props();
</script>

<span aria-hidden="true">
  {#if 'die' in item}
    <Die face={bestSide(item.die)} colour={item.die.colour} {size} decorative />
  {:else}
    <BadgeToken badge={item.badge} {size} />
  {/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }
</style>
