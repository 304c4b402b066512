<!-- @component Takes numbers as people type them. `value` changes only to a number within the limits. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { MAX_POINTS } from '../../shared/model/profile';
  import { formatPoints } from '../../shared/text/words';
  import Field from './Field.svelte';
  import { describeLimits, readTypedNumber } from './typedNumber';
  import type { Labelled } from './types';

  interface Props extends Labelled, Omit<HTMLInputAttributes, 'value' | 'onchange' | 'min' | 'max' | 'step'> {
    value: number;
    min?: number;
    max?: number;
    /** What the up and down keys add. */
    step?: number;
    decimals?: boolean;
    onchange?: (value: number) => void;
  }

  let {
    value = $bindable(),
    min = 0,
    max = MAX_POINTS,
    step = 1,
    decimals = false,
    onchange,
    label,
    hideLabel,
    help,
    error,
    ...rest
  }: Props = $props();

  /** What was typed, its value, and the value before the typing began. A change from outside replaces it. */
  let draft = $state<{ text: string; value: number; before: number } | null>(null);
  const limits = $derived({ min, max, decimals });
  const text = $derived(draft?.value === value ? draft.text : formatPoints(value));
  const problem = $derived(draft && readTypedNumber(text, limits) === null ? describeLimits(limits) : '');

  function type(typed: string): void {
    const before = draft?.value === value ? draft.before : value;
    // A refused 2000000 must not leave behind the 200000 that was typed on the way to it.
    const read = readTypedNumber(typed, limits) ?? before;
    draft = { text: typed, value: read, before };
    if (read === value) return;
    value = read;
    onchange?.(read);
  }

  function nudge(event: KeyboardEvent): void {
    const change = { ArrowUp: step, ArrowDown: -step }[event.key];
    if (change === undefined) return;
    event.preventDefault();
    type(formatPoints(Math.min(max, Math.max(min, value + change))));
    tidy();
  }

  function tidy(): void {
    if (!problem) draft = null;
  }
</script>

<Field {label} {hideLabel} {help} error={problem || error}>
  {#snippet children(control)}
    <input
      class="input"
      inputmode={decimals ? 'decimal' : 'numeric'}
      autocomplete="off"
      onkeydown={nudge}
      onblur={tidy}
      {...control}
      {...rest}
      bind:value={() => text, type}
      {@attach (input) => input.setCustomValidity(problem)}
    />
  {/snippet}
</Field>

<style>
  input {
    max-width: 9rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
