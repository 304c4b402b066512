<!-- @component The six weights, by slider or as percentages. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { chancesOf, PIPS, type Pip } from '../../../../shared/model/dice';
  import { formatChance } from '../../../../shared/text/words';
  import Die from '../../../ui/Die.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Slider from '../../../ui/Slider.svelte';

  let { weights = $bindable(), head, colour }: { weights: readonly number[]; head?: Pip; colour?: string } = $props();

  const HEAVIEST = 20;
  const modes = [
    { value: 'sliders', label: 'Sliders' },
    { value: 'percentages', label: 'Percentages' },
  ];

  let mode = $state(untrack(() => fitsSliders(weights)) ? 'sliders' : 'percentages');
  /** What the controls show. The weights take on its rounding only once one of them is changed. */
  let shown = $state.raw(untrack(() => figuresFor(mode)));
  const chances = $derived(chancesOf({ weights }));
  const total = $derived(Math.round(shown.reduce((sum, figure) => sum + figure) * 10) / 10);

  function fitsSliders(figures: readonly number[]): boolean {
    return figures.every((figure) => Number.isInteger(figure) && figure <= HEAVIEST);
  }

  function figuresFor(wanted: string): readonly number[] {
    if (wanted === 'percentages') return chancesOf({ weights }).map((chance) => Math.round(chance * 10_000) / 100);
    if (fitsSliders(weights)) return weights;
    return weights.map((weight) => Math.round((HEAVIEST * weight) / Math.max(...weights)));
  }

  function change(pip: Pip, figure: number): void {
    weights = shown = shown.with(pip - 1, figure);
  }
</script>

<div class="stack">
  <Segmented label="Chances" options={modes} bind:value={mode} onchange={(to) => (shown = figuresFor(to))} />
  {#each PIPS as pip (pip)}
    <div class="face">
      <Die face={head === pip ? 'D' : pip} {colour} size="1.7rem" decorative />
      {#if mode === 'sliders'}
        <Slider
          label="Weight of face {pip}"
          hideLabel
          min={0}
          max={HEAVIEST}
          step={1}
          value={shown[pip - 1] ?? 0}
          format={() => formatChance(chances[pip - 1] ?? 0, 1)}
          onchange={(weight) => change(pip, weight)}
        />
      {:else}
        <div class="row">
          <NumberField
            label="Percentage of face {pip}"
            hideLabel
            decimals
            min={0}
            max={100}
            value={shown[pip - 1] ?? 0}
            onchange={(percentage) => change(pip, percentage)}
          />
          <span class="muted" aria-hidden="true">%</span>
        </div>
      {/if}
    </div>
  {/each}
  {#if mode === 'percentages'}
    <p class="muted small" role="status">
      They add up to {total}%{total === 100 || total === 0 ? '.' : ', and will be scaled to 100%.'}
    </p>
  {/if}
</div>

<style>
  .stack {
    --gap: var(--space-2);
  }

  .face {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
    min-height: var(--control-height);
  }
</style>
