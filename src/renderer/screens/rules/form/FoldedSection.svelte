<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { type Snippet, untrack } from 'svelte';
  import type { Profile } from '../../../../shared/model/profile';
  import Badge from '../../../ui/Badge.svelte';
  import { getSession } from '../session.svelte';
  import { isInUse, type Section } from './sections';

  const { section, profile, children }: { section: Section; profile: Profile; children: Snippet } = $props();
  const { shape } = getSession();
  const inUse = $derived(section.fields.filter((field) => isInUse(shape, profile, field)).length);
  let open = $state(untrack(() => inUse > 0));
</script>

<details bind:open>
  <summary>
    <ChevronRight />
    <span class="grow">
      <strong class="figure">{section.title}</strong>
      <span class="muted small">{section.subtitle}</span>
    </span>
    {#if inUse > 0}<Badge tone="accent">{inUse} in use</Badge>{/if}
  </summary>
  <div class="rules stack">{@render children()}</div>
</details>

<style>
  details {
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);

    &[open] > summary > :global(svg) {
      rotate: 90deg;
    }
  }

  summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-3) 1.15rem var(--space-3) var(--space-3);
    border-radius: inherit;
    outline-offset: -2px;
    cursor: pointer;

    &:hover {
      background: var(--hover);
    }
  }

  strong {
    margin-right: var(--space-2);
    font-size: 1.1rem;
  }

  .rules {
    --gap: 0;

    padding: 0 1.15rem var(--space-1);

    > :global(*) {
      --gap: var(--space-3);

      padding-block: var(--space-4);
      border-top: 1px solid var(--border);
    }
  }
</style>
