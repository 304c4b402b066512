<script lang="ts">
  import type { Icon as IconType } from './types';

  const { links }: { links: readonly { href: string; icon: IconType; title: string; text: string }[] } = $props();
</script>

<div class="ways">
  {#each links as { href, icon: Icon, title, text } (href)}
    <a class="link-card" {href}>
      <span class="icon"><Icon /></span>
      <span class="title figure">{title}</span>
      <span class="muted small">{text}</span>
    </a>
  {/each}
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-4);
  }

  a {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: center;
    gap: 0.1rem var(--space-3);
    padding: min(var(--space-4), 1.8vh) var(--space-4);
  }

  .icon {
    display: grid;
    grid-row: span 2;
    align-self: center;
    place-items: center;
    width: 3rem;
    height: 3rem;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-lg);
  }

  .title {
    font-size: var(--text-lg);
    line-height: 1.25;
  }
</style>
