<!-- @component Something that the coach says, beside its face. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from '../../ui/Avatar.svelte';

  const { children, size = '2.2rem' }: { children: Snippet; size?: string } = $props();
</script>

<div class="saying">
  <Avatar name="" seat={4} opponent="perfect" {size} />
  <div class="grow">{@render children()}</div>
</div>

<style>
  .saying {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--brass);
    border-radius: var(--radius-lg);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--text);
  }
</style>
