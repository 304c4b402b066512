<!-- @component A box that scrolls, by keyboard too: for a wide table or a long list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    maxHeight?: string;
    /** Takes the room that is left in a column. */
    fill?: boolean;
    children: Snippet;
  }

  const { label, maxHeight, fill = false, children }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label={label} tabindex="0" class={{ fill }} style:max-height={maxHeight}>
  {@render children()}
</div>

<style>
  div {
    position: relative;
    min-width: 0;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
  }

  .fill {
    flex: 1 1 0;
    min-height: 7rem;
  }

  @media print {
    div {
      overflow: visible;
    }
  }
</style>
