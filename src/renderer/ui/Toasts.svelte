<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import IconButton from './IconButton.svelte';
  import { dismissToast, toasts, type Toast } from './toasts.svelte';

  const BRIEF_MS = 5000;
  const LONG_MS = 15_000;

  /** It stays for as long as it is being read or used. */
  function expire(element: HTMLElement, toast: Toast): () => void {
    const timer = setInterval(
      () => {
        if (!element.matches(':hover, :focus-within')) dismissToast(toast);
      },
      toast.isError || toast.action ? LONG_MS : BRIEF_MS,
    );
    return (): void => clearInterval(timer);
  }

  /** The latest popover lies on top, even of an open dialog. */
  function raise(element: HTMLElement): void {
    if (toasts.length > 0) element.hidePopover();
    element.showPopover();
  }

  function act(toast: Toast): void {
    dismissToast(toast);
    toast.action?.run();
  }
</script>

<section class="toasts no-print" popover="manual" aria-label="Messages" aria-live="polite" {@attach raise}>
  {#each toasts as toast (toast)}
    <div
      class={['toast', { error: toast.isError }]}
      role={toast.isError ? 'alert' : 'status'}
      {@attach (element) => expire(element, toast)}
    >
      {#if toast.isError}<CircleAlert />{/if}
      <p class="grow">{toast.message}</p>
      {#if toast.action}<Button size="small" onclick={() => act(toast)}>{toast.action.label}</Button>{/if}
      <IconButton icon={X} label="Dismiss" size="small" onclick={() => dismissToast(toast)} />
    </div>
  {/each}
</section>

<style>
  .toasts {
    inset: auto var(--space-4) var(--space-4) auto;
    display: grid;
    gap: var(--space-2);
    width: min(26rem, 100vw - 2rem);
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: var(--text);
  }

  .toast {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow-lg);
    white-space: pre-line;
    animation: rise 180ms var(--ease);
  }

  .error {
    border-color: var(--bad);
    background: var(--bad-soft);
  }

  @keyframes rise {
    from {
      translate: 0 0.75rem;
    }
  }
</style>
