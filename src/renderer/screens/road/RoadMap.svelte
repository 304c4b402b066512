<!-- @component The tables along a road that winds upwards, from the bottom left. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { TableOnRoad } from '../../../shared/model/road';
  import { keeperFace } from '../../ui/keeperFaces';

  interface Props {
    tables: readonly TableOnRoad[];
    chosen: string;
    onpick: (table: string) => void;
  }

  const { tables, chosen, onpick }: Props = $props();

  const ACROSS = 5;
  const ROWS = 3;

  /** In per cent of the map. The stops rise and fall a little, as a road does. */
  function spotOf(index: number): { x: number; y: number } {
    const [row, along] = [Math.floor(index / ACROSS), index % ACROSS];
    const column = row % 2 === 0 ? along : ACROSS - 1 - along;
    return { x: 12 + column * 19, y: 12 + (ROWS - 1 - row) * 34 + (column % 2 === 0 ? 1.5 : -1.5) };
  }

  function pathTo(last: number): string {
    const legs = tables.slice(1, last + 1).map((_, index) => {
      const [from, to] = [spotOf(index), spotOf(index + 1)];
      const bend = from.x === to.x ? from.x + (from.x > 50 ? 15 : -15) : (from.x + to.x) / 2;
      return `C${bend} ${from.y} ${bend} ${to.y} ${to.x} ${to.y}`;
    });
    return `M${spotOf(0).x} ${spotOf(0).y}${legs.join('')}`;
  }
</script>

<div class="map">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="bed" d={pathTo(tables.length)} />
    <path class="ahead" d={pathTo(tables.length)} />
    <path class="behind" d={pathTo(tables.findLastIndex(({ open }) => open))} />
  </svg>
  {#each tables as { name, keeper, wager, tier, open, wins }, index (name)}
    {const { x, y } = $derived(spotOf(index))}
    <button
      type="button"
      class={[tier, { open }]}
      style:left="{x}%"
      style:top="{y}%"
      aria-pressed={name === chosen}
      onclick={() => onpick(name)}
    >
      <span class="face">
        <img src={keeperFace(keeper)} alt="" draggable="false" />
      </span>
      {#if wins > 0}<span class="tick"><Check /></span>{/if}
      <span class="name">{name} <span class="muted">{wager}</span></span>
      <span class="sr-only">groschen, {wins > 0 ? 'beaten' : open ? 'open' : 'not yet open'}</span>
    </button>
  {/each}
</div>

<style>
  .map {
    position: relative;
    flex: 1;
    min-height: 19rem;
    container-type: inline-size;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }

  .bed {
    stroke: rgb(0 0 0 / 22%);
    stroke-width: 1rem;
  }

  .ahead {
    stroke: rgb(240 215 150 / 45%);
    stroke-dasharray: 1 9;
    stroke-width: 3;
  }

  .behind {
    stroke: var(--brass);
    stroke-width: 4;
  }

  button {
    --size: clamp(2.6rem, 10.5cqw, 5.4rem);
    --rim: #a87b4a;

    position: absolute;
    display: grid;
    justify-items: center;
    gap: 0.3rem;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    translate: -50% calc(var(--size) / -2);

    &.tin {
      --rim: #8d9aa0;
    }

    &.silver {
      --rim: #e6ebf0;
    }

    &.gold {
      --rim: var(--brass);
    }

    &:hover .face,
    &[aria-pressed='true'] .face {
      scale: 1.1;
    }

    &[aria-pressed='true'] {
      .face {
        box-shadow:
          0 0 0 0.15rem var(--felt-edge),
          0 0 0 0.3rem var(--brass-light),
          0 0 1.5rem 0.3rem rgb(247 217 140 / 45%);
      }

      .name {
        color: var(--brass-light);
      }
    }
  }

  .face {
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border: 0.18rem solid var(--rim);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 35%, #f3dfb2, #b98a4e);
    box-shadow: 0 0.25rem 0.5rem rgb(0 0 0 / 50%);
    transition: scale var(--quick);

    :not(.open) > & {
      filter: grayscale(0.7) brightness(0.6);
    }
  }

  img {
    display: block;
    width: 100%;
  }

  .tick {
    position: absolute;
    top: calc(var(--size) - 1.3rem);
    left: calc(50% + var(--size) / 2 - 1.2rem);
    display: grid;
    padding: 0.15rem;
    border-radius: 50%;
    background: var(--brass-light);
    color: var(--on-brass);
    font-size: 0.85rem;
  }

  .name {
    font-size: clamp(0.65rem, 2.2cqw, var(--text-sm));
    font-weight: 600;
    white-space: nowrap;

    span {
      font-weight: 400;
    }
  }
</style>
