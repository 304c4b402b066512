<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    subtitle?: string;
    /** Shown beside the title. */
    actions?: Snippet;
    children: Snippet;
  }

  const { title, subtitle, actions, children }: Props = $props();
  const id = $props.id();
</script>

<section class="panel" aria-labelledby={title ? id : undefined}>
  {#if title || actions}
    <div class="row">
      <div class="heading">
        {#if title}<h2 {id}>{title}</h2>{/if}
        {#if subtitle}<p class="muted small">{subtitle}</p>{/if}
      </div>
      {@render actions?.()}
    </div>
  {/if}
  {@render children()}
</section>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    min-width: 0;
    padding: 1.15rem;
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
  }

  .heading {
    display: grid;
    flex: 1 1 8rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }
</style>
