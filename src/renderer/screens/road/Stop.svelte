<!-- @component A table on the map. Its portrait is centred on the spot where it is placed. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { TableOnRoad } from '../../../shared/model/road';
  import Portrait from '../../match/solo/Portrait.svelte';
  import { keeperFace } from '../../ui/keeperFaces';

  const { table, chosen, onpick }: { table: TableOnRoad; chosen: boolean; onpick: () => void } = $props();

  const { name, keeper, wager, tier, open, wins } = $derived(table);
</script>

<button type="button" class={{ open }} aria-pressed={chosen} title={keeper} onclick={onpick}>
  <span class="face"><Portrait src={keeperFace(keeper)} {tier} size="var(--face)" /></span>
  {#if wins > 0}<span class="tick"><Check strokeWidth={3.5} /></span>{/if}
  <span class="name">{name} <span class="wager">{wager}</span></span>
  <span class="sr-only">groschen, {wins > 0 ? 'beaten' : open ? 'open' : 'not yet open'}</span>
</button>

<style>
  button {
    --face: max(2.7rem, 8.8cqw);
    --focus: #1c5585;

    position: absolute;
    display: grid;
    justify-items: center;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    translate: -50% calc(var(--face) / -2);

    &:hover .face {
      scale: 1.1;
    }

    &[aria-pressed='true'] {
      .face {
        box-shadow:
          0 0 0 0.2rem var(--devil),
          0 0 1.2rem 0.5rem #fff6d6;
        scale: 1.14;
      }

      .name {
        background: var(--devil);
        color: #fff6e0;
      }
    }
  }

  .face {
    display: flex;
    border-radius: 50%;
    transition: scale var(--quick);

    :not(.open) > & {
      filter: sepia(0.9) contrast(0.7) brightness(1.05);
    }
  }

  .tick {
    position: absolute;
    top: -0.2rem;
    left: calc(50% + var(--face) / 2 - 1rem);
    display: grid;
    padding: 0.2rem;
    border: 1px solid #fff6e0;
    border-radius: 50%;
    background: #1a6337;
    color: #fff6e0;
    font-size: 0.7rem;
  }

  .name {
    position: relative;
    margin-top: -0.15rem;
    padding: 0.05em 0.5em;
    border: 1px solid #5b3e1d;
    border-radius: 0.25em;
    background: #fbf2d8;
    color: var(--ink);
    font: 650 max(0.7rem, 1.75cqw) / 1.3 var(--font-display);
    white-space: nowrap;
  }

  .wager {
    font-weight: 400;
  }
</style>
