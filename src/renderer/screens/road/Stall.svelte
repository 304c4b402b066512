<!-- @component The pedlar, and what he sells. -->
<script lang="ts">
  import type { Road } from '../../../shared/model/road';
  import Portrait from '../../match/solo/Portrait.svelte';
  import pedlar from './pedlar.svg';
  import Purse from './Purse.svelte';
  import Wares from './Wares.svelte';

  const { road, ontraded }: { road: Road; ontraded: () => void } = $props();

  const patter = $derived.by(() => {
    if (road.inPlay) return 'Finish your match, and then we will talk.';
    if (road.pedlar.every(({ price }) => price > road.purse)) return 'Looking is free. Come back with a heavier purse.';
    if (road.tables.at(-1)?.open) return 'This is the bottom of my pack.';
    return 'Each die is priced by what it does. I keep the best for further up the road.';
  });
</script>

<section class="stall wood" aria-labelledby="pedlar">
  <div class="awning"></div>
  <div class="row">
    <Portrait src={pedlar} size="4rem" />
    <div class="who">
      <h2 id="pedlar">Tod the pedlar</h2>
      <q>{patter}</q>
    </div>
    <Purse amount={road.purse} />
  </div>
  <Wares {road} type="purchase" {ontraded} />
</section>

<style>
  .stall {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: 0 1.15rem 1.15rem;
    overflow: hidden;
    border-radius: var(--radius-lg);
    box-shadow: 0 0.3rem 0.8rem rgb(0 0 0 / 30%);
  }

  .awning {
    flex: none;
    height: 2rem;
    margin-inline: -1.15rem;
    background:
      linear-gradient(rgb(0 0 0 / 35%), transparent 70%),
      repeating-linear-gradient(to right, #9c2a20 0 2.4rem, #efdfb9 0 4.8rem);
    mask:
      linear-gradient(#000 0 0) top / 100% 55% no-repeat,
      radial-gradient(50% 50%, #000 97%, transparent) 0 0 / 2.4rem 100%;
  }

  .row {
    gap: var(--space-3);
  }

  .who {
    flex: 1 1 10rem;
  }

  h2 {
    color: var(--brass-light);
  }

  q {
    font: italic var(--text-md) / 1.3 var(--font-display);
  }
</style>
