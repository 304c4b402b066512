<script lang="ts" module>
  import type { Icon } from './types';

  export interface MenuAction {
    label: string;
    icon: Icon;
    run: () => unknown;
  }
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import IconButton from './IconButton.svelte';

  const { label, actions }: { label: string; actions: readonly MenuAction[] } = $props();
  const id = $props.id();
  let menu: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const items = [...menu.querySelectorAll('button')];
    const at = items.findIndex((item) => item === document.activeElement);
    const next = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (event.key === 'Tab') menu.hidePopover();
    if (next === undefined) return;
    event.preventDefault();
    items.at(next)?.focus();
  }

  function pick({ run }: MenuAction): void {
    menu.hidePopover();
    run();
  }
</script>

<IconButton icon={Ellipsis} {label} aria-haspopup="menu" popovertarget={id} />
<div {id} popover="auto" role="menu" aria-label={label} tabindex="-1" {onkeydown} bind:this={menu}>
  {#each actions as action, index (action.label)}
    <!-- svelte-ignore a11y_autofocus -->
    <button type="button" role="menuitem" autofocus={index === 0} onclick={() => pick(action)}>
      <action.icon />{action.label}
    </button>
  {/each}
</div>

<style>
  [popover] {
    inset: auto;
    max-height: 100vh;
    margin: var(--space-1) 0;
    padding: var(--space-1);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow-lg);
    color: var(--text);
    position-area: bottom span-left;
    position-try-fallbacks: flip-block, flip-inline, left;
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: 0.45rem var(--space-3);
    border: 0;
    border-radius: var(--radius-sm);
    background: none;
    white-space: nowrap;
    outline-offset: -2px;

    &:hover {
      background: var(--hover);
    }
  }
</style>
