<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    subtitle?: string;
    width?: 'narrow' | 'wide' | 'full';
    /** Fills the window's height, for a screen whose parts scroll by themselves. */
    fill?: boolean;
    /** At least as tall as the window, for a screen whose parts grow into spare room. */
    tall?: boolean;
    /** A way back, such as `{ href: href('history'), label: 'Back to the history' }`. */
    back?: { href: string; label: string };
    actions?: Snippet;
    children: Snippet;
  }

  const { title, subtitle, width = 'wide', fill = false, tall = false, back, actions, children }: Props = $props();
</script>

<div class={['page', width, { fill, tall }]}>
  <header class="row">
    {#if back}<div class="no-print"><IconButton icon={ArrowLeft} {...back} /></div>{/if}
    <div class="heading">
      <h1>{title}</h1>
      {#if subtitle}<p class="muted">{subtitle}</p>{/if}
    </div>
    {#if actions}<div class="row no-print">{@render actions()}</div>{/if}
  </header>
  {@render children()}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    margin-inline: auto;
    padding: clamp(0.75rem, 2.2vw, 2rem);
  }

  .narrow {
    max-width: 50rem;
  }

  .wide {
    max-width: 82rem;
  }

  .fill {
    height: 100%;
    min-height: 36rem;
  }

  .tall {
    min-height: min(100%, 66rem);
  }

  .heading {
    flex: 1 1 12rem;
    min-width: 0;
  }
</style>
