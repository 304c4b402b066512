<!-- @component A die's chances as six bars. The dashed line is a fair die's. -->
<script lang="ts">
  import { chancesOf, type Die } from '../../../shared/model/dice';
  import { formatChance } from '../../../shared/text/words';
  import { facePath } from '../../ui/dieArt';

  /** `bare` leaves out the figures and the faces, to fit in a line. */
  const { die, bare = false }: { die: Die; bare?: boolean } = $props();

  const chances = $derived(chancesOf(die));
  const top = $derived(Math.max(0.4, ...chances));
  const label = $derived(
    chances
      .map((chance, side) => `${die.head === side + 1 ? "Devil's Head" : side + 1}: ${formatChance(chance)}`)
      .join(', '),
  );
</script>

<div
  class={['chart', { bare }]}
  role="img"
  aria-label={label}
  title={bare ? label : undefined}
  style:--fair={1 / 6 / top}
>
  {#each chances as chance, side (side)}
    {const head = $derived(die.head === side + 1)}
    <div class="side">
      {#if !bare}<span class="share">{formatChance(chance)}</span>{/if}
      <span class="well">
        <span class={['bar', { head, high: chance > 0.17 }]} style:height="{(100 * chance) / top}%"></span>
      </span>
      {#if !bare}
        <svg viewBox="0 0 100 100" class={{ head }}><path d={facePath(head ? 'D' : ((side + 1) as 1))} /></svg>
      {/if}
    </div>
  {/each}
</div>

<style>
  .chart {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }

  .bare {
    --height: 1.5rem;

    flex: none;
    width: 3.6rem;
  }

  .side {
    display: grid;
    justify-items: center;
    gap: 0.2rem;
  }

  .share {
    color: var(--muted);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }

  .well {
    position: relative;
    display: flex;
    align-items: end;
    justify-content: center;
    width: 100%;
    height: var(--height, 2.4rem);
    border-bottom: 1px solid var(--border-strong);

    &::after {
      content: '';
      position: absolute;
      inset: auto 0 calc(var(--fair) * 100%);
      border-top: 1px dashed var(--muted);
      opacity: 0.55;
    }
  }

  .bar {
    width: 62%;
    border-radius: 0.18rem 0.18rem 0 0;
    background: var(--border-strong);
    transition: height var(--quick);
    forced-color-adjust: none;

    &.high {
      background: light-dark(var(--brass-dark), var(--brass));
    }

    &.head {
      background: var(--bad);
    }
  }

  svg {
    width: 1.05rem;
    border: 1px solid var(--border-strong);
    border-radius: 22%;
    fill: var(--text);
    fill-rule: evenodd;

    &.head {
      fill: var(--bad);
    }
  }
</style>
