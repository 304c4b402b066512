<script lang="ts">
  import { href } from '../../shell/routes';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { chapters, manual, renderPage } from './manual';
  import Prose from './Prose.svelte';

  /** `at` is the anchor of a heading. */
  const { page, at }: { page?: string; at?: string } = $props();

  const shown = $derived(page ? manual.find(({ name }) => name === page) : manual[0]);

  $effect(() => {
    if (at) document.getElementById(at)?.scrollIntoView();
  });
</script>

<div class="help">
  <nav aria-label="Help pages">
    {#each chapters as { title, pages } (title)}
      <p class="eyebrow">{title}</p>
      <ul class="plain-list">
        {#each pages as each (each.name)}
          <li><a href={href('help', each.name)} aria-current={each === shown ? 'page' : undefined}>{each.title}</a></li>
        {/each}
      </ul>
    {/each}
  </nav>
  {#if shown}
    <Prose html={renderPage(shown)} />
  {:else}
    <h1 class="sr-only">Help</h1>
    <EmptyState title="The manual has no such page" text="Choose one from the list." />
  {/if}
</div>

<style>
  .help {
    display: grid;
    grid-template-columns: 14rem minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
    max-width: 74rem;
    margin-inline: auto;
    padding: clamp(0.75rem, 2.2vw, 2rem);
  }

  nav {
    position: sticky;
    top: var(--space-4);
    max-height: calc(100vh - 3rem);
    overflow: auto;
  }

  p {
    padding: var(--space-3) 0.7rem var(--space-1);
  }

  a {
    display: block;
    padding: 0.22rem 0.7rem;
    border-radius: var(--radius);
    color: inherit;
    font-size: 0.93rem;
    text-decoration: none;
    outline-offset: -2px;

    &:hover {
      background: var(--hover);
    }

    &[aria-current] {
      background: var(--accent-soft);
      color: var(--accent);
      font-weight: 600;
    }
  }

  @media (width < 720px) {
    .help {
      grid-template-columns: minmax(0, 1fr);
    }

    nav {
      position: static;
      order: 1;
      max-height: none;
    }
  }
</style>
