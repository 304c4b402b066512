<script lang="ts" generics="Value">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Field from './Field.svelte';
  import type { Labelled, Option } from './types';

  interface Props extends Labelled {
    options: readonly Option<Value>[];
    value: Value;
    disabled?: boolean;
    onchange?: (value: Value) => void;
  }

  let { options, value = $bindable(), disabled = false, onchange, ...field }: Props = $props();

  function select(index: number): void {
    const option = options[index];
    if (!option) return;
    value = option.value;
    onchange?.(option.value);
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <div class="select">
      <select
        class="input"
        {...control}
        {disabled}
        {value}
        onchange={(event) => select(event.currentTarget.selectedIndex)}
      >
        {#each options as option (option.value)}
          <option value={option.value} disabled={option.disabled}>{option.label}</option>
        {/each}
      </select>
      <ChevronDown />
    </div>
  {/snippet}
</Field>

<style>
  .select {
    position: relative;

    :global(svg) {
      position: absolute;
      top: 50%;
      right: 0.55rem;
      color: var(--muted);
      translate: 0 -50%;
      pointer-events: none;
    }
  }

  select {
    padding-right: 2rem;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
</style>
