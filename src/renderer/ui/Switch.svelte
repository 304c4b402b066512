<script lang="ts">
  import type { Labelled } from './types';

  interface Props extends Omit<Labelled, 'error'> {
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hideLabel = false, help, checked = $bindable(), disabled = false, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="switch">
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby={help ? `${id}-help` : undefined}
    {disabled}
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
  <div class={{ 'sr-only': hideLabel }}>
    <label for={id}>{label}</label>
    {#if help}<p id="{id}-help" class="muted small">{help}</p>{/if}
  </div>
</div>

<style>
  .switch {
    position: relative;
    display: flex;
    gap: 0.65rem;
  }

  label {
    font-size: 0.93rem;
    font-weight: 600;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 2.5rem;
    height: 1.45rem;
    margin: 0;
    padding: 0.15rem;
    border: 1px solid var(--border-strong);
    border-radius: 1rem;
    background: var(--sunken);
    appearance: none;
    cursor: pointer;

    &::before {
      content: '';
      display: block;
      height: 100%;
      aspect-ratio: 1;
      border-radius: 50%;
      background: var(--border-strong);
      transition: translate var(--quick);
    }

    &:checked {
      border-color: var(--brass-dark);
      background: var(--brass);
    }

    &:checked::before {
      background: var(--on-brass);
      translate: 1.05rem 0;
    }

    &:disabled {
      opacity: 0.5;
    }
  }
</style>
