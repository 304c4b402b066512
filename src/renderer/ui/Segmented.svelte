<script lang="ts" generics="Value">
  import Field from './Field.svelte';
  import type { Labelled, Option } from './types';

  interface Props extends Labelled {
    options: readonly Option<Value>[];
    value: Value;
    disabled?: boolean;
    onchange?: (value: Value) => void;
  }

  let { options, value = $bindable(), disabled = false, onchange, ...field }: Props = $props();
  const name = $props.id();

  function select(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<Field group {...field}>
  <div class="segments">
    {#each options as option (option.value)}
      <label>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          disabled={disabled || option.disabled}
          onchange={() => select(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</Field>

<style>
  .segments {
    display: flex;
    flex-wrap: wrap;
    align-self: flex-start;
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-height: calc(var(--control-height) - 6px);
    padding: 0 0.85rem;
    border-radius: calc(var(--radius) - 2px);
    color: var(--muted);
    font-size: 0.93rem;
    font-weight: 600;

    &:hover {
      color: var(--text);
    }

    &:has(:checked) {
      background: light-dark(var(--raised), var(--accent-soft));
      box-shadow: inset 0 0 0 1px var(--accent);
      color: var(--accent);
    }

    &:has(:disabled) {
      opacity: 0.5;
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
