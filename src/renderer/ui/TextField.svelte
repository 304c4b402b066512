<script lang="ts">
  import type { HTMLInputAttributes, HTMLTextareaAttributes } from 'svelte/elements';
  import Field from './Field.svelte';
  import type { Labelled } from './types';

  interface Props extends Labelled, Omit<HTMLInputAttributes, 'value' | 'onchange'> {
    value: string;
    /** Makes it a text area of that many lines. */
    rows?: number;
    /** Called as the user types. */
    onchange?: (value: string) => void;
  }

  let { value = $bindable(), label, hideLabel, help, error, rows, onchange, ...rest }: Props = $props();

  function type(text: string): void {
    value = text;
    onchange?.(text);
  }
</script>

<Field {label} {hideLabel} {help} {error}>
  {#snippet children(control)}
    {#if rows}
      <textarea class="input" {rows} {...control} {...rest as HTMLTextareaAttributes} bind:value={() => value, type}
      ></textarea>
    {:else}
      <input class="input" autocomplete="off" {...control} {...rest} bind:value={() => value, type} />
    {/if}
  {/snippet}
</Field>

<style>
  textarea {
    resize: vertical;
  }
</style>
