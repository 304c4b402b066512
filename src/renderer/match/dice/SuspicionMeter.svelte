<script lang="ts">
  import { ACCUSING_FACTOR, type Suspicion } from '../../../shared/model/diceBox';
  import { counted } from '../../../shared/text/words';
  import Badge from '../../ui/Badge.svelte';
  import DieChart from './DieChart.svelte';
  import { isAccused, needleOf, oddsOf, verdictOf } from './suspicion';

  const { name, suspicion }: { name: string; suspicion: Suspicion } = $props();

  const { words, tone } = $derived(verdictOf(suspicion));
  const needle = $derived(needleOf(suspicion.factor));
</script>

<section class="stack" aria-label="Suspicion of {name}">
  <div class="line">
    <strong class="small grow">Is {name} cheating?</strong>
    <span role="status"><Badge {tone}>{words}</Badge></span>
  </div>
  <div
    class="meter"
    role="meter"
    aria-label="Evidence against {name}"
    aria-valuemin={0}
    aria-valuemax={1}
    aria-valuenow={needle}
    aria-valuetext={oddsOf(suspicion)}
  >
    <span class="needle" style:left="{needle * 100}%"></span>
  </div>
  <div class="line ends muted" aria-hidden="true"><span>Fair</span><span>Even</span><span>Accused</span></div>
  <div class="line">
    <p class="muted small grow">
      {#if suspicion.throws === 0}No throws seen yet.
      {:else}After {counted(suspicion.throws, 'throw')}: {oddsOf(suspicion)}.{/if}
      {#if isAccused(suspicion) && suspicion.factor < ACCUSING_FACTOR}It has been past {ACCUSING_FACTOR} to 1.{/if}
    </p>
    {#if suspicion.throws > 0}<DieChart die={{ weights: suspicion.faces }} bare />{/if}
  </div>
</section>

<style>
  section {
    --gap: 0.3rem;
  }

  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  strong {
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .ends {
    font-size: var(--text-xs);
  }

  .meter {
    position: relative;
    height: 0.55rem;
    margin: 0.45rem 0.2rem 0.1rem;
    border-radius: 1rem;
    background: linear-gradient(to right, #3f9d66, #b9ab84 50%, #e0922f 75%, #c9382a);
    forced-color-adjust: none;
  }

  .needle {
    position: absolute;
    inset-block: -0.3rem;
    width: 0.55rem;
    border: 2px solid var(--surface);
    border-radius: 0.3rem;
    background: var(--text);
    translate: -50% 0;
    transition: left 500ms var(--ease);
  }
</style>
