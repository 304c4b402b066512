<script lang="ts">
  import Field from './Field.svelte';
  import type { Labelled } from './types';

  interface Props extends Labelled {
    value: number;
    min?: number;
    max?: number;
    step?: number;
    disabled?: boolean;
    /** The value in words, shown beside the slider and read out. */
    format?: (value: number) => string;
    onchange?: (value: number) => void;
  }

  let {
    value = $bindable(),
    min = 0,
    max = 100,
    step = 1,
    disabled = false,
    format,
    onchange,
    ...field
  }: Props = $props();

  function slide(to: number): void {
    value = to;
    onchange?.(to);
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <div class="slider">
      <input
        type="range"
        {...control}
        {min}
        {max}
        {step}
        {disabled}
        aria-valuetext={format?.(value)}
        style:--filled="{(100 * (value - min)) / (max - min || 1)}%"
        bind:value={() => value, slide}
      />
      {#if format}<span class="small" aria-hidden="true">{format(value)}</span>{/if}
    </div>
  {/snippet}
</Field>

<style>
  .slider {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  span {
    min-width: 3em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  input {
    flex: 1;
    min-width: 0;
    height: 1.75rem;
    margin: 0;
    background: none;
    appearance: none;
    cursor: pointer;

    &::-webkit-slider-runnable-track {
      height: 0.4rem;
      border-radius: 1rem;
      background: linear-gradient(to right, var(--accent) var(--filled), var(--border) var(--filled));
    }

    &::-webkit-slider-thumb {
      width: 1.2rem;
      height: 1.2rem;
      margin-top: -0.4rem;
      border: 1px solid var(--brass-dark);
      border-radius: 50%;
      background: linear-gradient(var(--brass-light), var(--brass));
      appearance: none;
    }

    &:disabled {
      opacity: 0.5;
    }
  }
</style>
