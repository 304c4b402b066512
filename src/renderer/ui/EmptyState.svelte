<script lang="ts">
  import type { Snippet } from 'svelte';
  import Die from './Die.svelte';
  import type { Icon as IconType } from './types';

  interface Props {
    title: string;
    /** Says what to do next. */
    text?: string;
    /** Replaces the pair of dice. */
    icon?: IconType;
    /** The buttons. */
    children?: Snippet;
  }

  const { title, text, icon: Icon, children }: Props = $props();
</script>

<div class="empty">
  <div class="picture">
    {#if Icon}
      <Icon />
    {:else}
      <span class="left"><Die face={1} decorative /></span>
      <span class="right"><Die face={5} decorative /></span>
    {/if}
  </div>
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    max-width: 30rem;
    margin: auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
    text-wrap: balance;
  }

  .picture {
    display: flex;
    gap: var(--space-2);
    margin-bottom: var(--space-3);
    color: var(--accent);
    font-size: 2.2rem;
    line-height: 1;
  }

  .left {
    rotate: -12deg;
  }

  .right {
    rotate: 16deg;
    translate: 0 0.3rem;
  }

  .row {
    justify-content: center;
    margin-top: var(--space-2);
  }
</style>
