<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Labelled } from './types';

  interface Control {
    id: string;
    'aria-describedby': string | undefined;
    'aria-invalid': true | undefined;
  }

  interface Props extends Labelled {
    /** Labels several controls together, such as a row of dice. */
    group?: boolean;
    /** Spread its argument on the control. */
    children: Snippet<[Control]>;
  }

  const { label, hideLabel = false, help, error, group = false, children }: Props = $props();
  const id = $props.id();
  const notes = $derived(help || error ? `${id}-notes` : undefined);
</script>

<div
  class="field"
  role={group ? 'group' : undefined}
  aria-labelledby={group ? `${id}-label` : undefined}
  aria-describedby={group ? notes : undefined}
>
  {#if group}
    <span id="{id}-label" class={['label', { 'sr-only': hideLabel }]}>{label}</span>
  {:else}
    <label for={id} class={['label', { 'sr-only': hideLabel }]}>{label}</label>
  {/if}
  {@render children({ id, 'aria-describedby': notes, 'aria-invalid': error ? true : undefined })}
  {#if notes}
    <div id={notes} class="small">
      {#if error}<p class="error" role="alert">{error}</p>{/if}
      {#if help}<p class="muted">{help}</p>{/if}
    </div>
  {/if}
</div>

<style>
  .field {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    min-width: 0;
  }

  .label {
    font-size: 0.93rem;
    font-weight: 600;
  }

  .error {
    color: var(--bad);
    font-weight: 550;
  }
</style>
