<!-- @component Up to six dice as they might land, the first in the middle. It is decorative. -->
<script lang="ts">
  import type { Face } from '../../shared/model/dice';
  import Die from './Die.svelte';

  const { faces }: { faces: readonly Face[] } = $props();

  const SPOTS = [
    { x: 50, y: 52, angle: -8 },
    { x: 19, y: 26, angle: -17 },
    { x: 73, y: 83, angle: -24 },
    { x: 86, y: 37, angle: 31 },
    { x: 17, y: 72, angle: 21 },
    { x: 55, y: 15, angle: 12 },
  ];
</script>

<div aria-hidden="true">
  {#each SPOTS as { x, y, angle }, index (index)}
    {const face = $derived(faces[index])}
    {#if face}
      <span style:left="{x}%" style:top="{y}%" style:--turn="{angle}deg">
        <Die {face} size={face === 'D' && index === 0 ? '27cqw' : '20cqw'} />
      </span>
    {/if}
  {/each}
</div>

<style>
  div {
    position: relative;
    aspect-ratio: 1.1;
    container-type: inline-size;
  }

  span {
    --depth: 15;

    position: absolute;
    display: flex;
    border-radius: 19%;
    box-shadow: calc(sin(var(--turn)) * 5cqw) calc(cos(var(--turn)) * 5cqw) 3cqw rgb(0 0 0 / 50%);
    rotate: var(--turn);
    translate: -50% -50%;
  }
</style>
