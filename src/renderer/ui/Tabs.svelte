<script lang="ts" generics="Value extends string">
  import type { Snippet } from 'svelte';
  import type { Option } from './types';

  interface Props {
    /** Names the tabs for screen readers. */
    label: string;
    tabs: readonly Option<Value>[];
    value: Value;
    onchange?: (value: Value) => void;
    /** The chosen tab's content. */
    children: Snippet<[Value]>;
  }

  let { label, tabs, value = $bindable(), onchange, children }: Props = $props();
  const id = $props.id();

  function select(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }

  function onkeydown(event: KeyboardEvent): void {
    const usable = tabs.filter((tab) => !tab.disabled);
    const at = usable.findIndex((tab) => tab.value === value);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % usable.length, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : usable.at(index);
    if (!next) return;
    event.preventDefault();
    select(next.value);
    document.getElementById(`${id}-${next.value}`)?.focus();
  }
</script>

<div class="tabs">
  <div role="tablist" aria-label={label}>
    {#each tabs as tab (tab.value)}
      <button
        type="button"
        role="tab"
        id="{id}-{tab.value}"
        aria-selected={tab.value === value}
        aria-controls={id}
        tabindex={tab.value === value ? 0 : -1}
        disabled={tab.disabled}
        onclick={() => select(tab.value)}
        {onkeydown}
      >
        {tab.label}
      </button>
    {/each}
  </div>
  <div role="tabpanel" {id} aria-labelledby="{id}-{value}" tabindex="0">{@render children(value)}</div>
</div>

<style>
  .tabs,
  [role='tabpanel'] {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: var(--space-3);
    min-width: 0;
    min-height: 0;
  }

  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--border);
  }

  button {
    margin-bottom: -1px;
    padding: 0.5rem 0.7rem;
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--muted);
    font-size: 0.95rem;
    font-weight: 600;
    outline-offset: -2px;

    &:hover {
      color: var(--text);
    }

    &[aria-selected='true'] {
      border-color: var(--accent);
      color: var(--accent);
    }

    &:disabled {
      opacity: 0.5;
    }
  }
</style>
