<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    /** Bind it, or leave it out and put the dialog in an `{#if}`. */
    open?: boolean;
    title: string;
    width?: 'narrow' | 'medium' | 'wide';
    /** The user dismissed it, by Escape or the close button. */
    onclose?: () => void;
    children?: Snippet;
    /** The buttons, with the main one last. None starts with the focus, unless it has `autofocus`. */
    actions?: Snippet;
  }

  let { open = $bindable(true), title, width = 'narrow', onclose, children, actions }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // A dialog may open while someone types, and their next Space or Enter must not answer it.
    if (document.activeElement?.matches('button:not([autofocus]), a')) dialog.focus();
    return (): void => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  function dismiss(): void {
    open = false;
    onclose?.();
  }
</script>

{#if open}
  <dialog class={['themed', width]} aria-labelledby={id} tabindex="-1" oncancel={dismiss} {@attach showModal}>
    <h2 {id}>{title}</h2>
    <div class="body stack">{@render children?.()}</div>
    {#if actions}<div class="actions row">{@render actions()}</div>{/if}
    <span class="close"><IconButton icon={X} label="Close" size="small" onclick={dismiss} /></span>
  </dialog>
{/if}

<style>
  dialog {
    width: 29rem;
    max-width: calc(100vw - 2rem);
    max-height: calc(100vh - 2rem);
    padding: var(--space-5);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-lg);
    color: var(--text);
    font: 1rem/1.45 var(--font-body);
    text-align: left;

    &::backdrop {
      background: rgb(12 7 2 / 62%);
    }
  }

  .medium {
    width: 42rem;
  }

  .wide {
    width: 60rem;
  }

  h2 {
    margin: 0 var(--space-6) var(--space-4) 0;
    font-size: var(--text-xl);
  }

  .actions {
    justify-content: flex-end;
    margin-top: var(--space-5);
  }

  .close {
    position: absolute;
    top: 1.3rem;
    right: var(--space-4);
  }
</style>
