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

  const groups = $derived([...Map.groupBy(options, ({ group }) => group)]);

  function select(index: number): void {
    const option = groups.flatMap(([, members]) => members)[index];
    if (!option) return;
    value = option.value;
    onchange?.(option.value);
  }
</script>

{#snippet list(members: Option<Value>[])}
  {#each members as option (option.value)}
    <option value={option.value} disabled={option.disabled}>{option.label}</option>
  {/each}
{/snippet}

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
        {#each groups as [label, members] (label)}
          {#if label}<optgroup {label}>{@render list(members)}</optgroup>{:else}{@render list(members)}{/if}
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
