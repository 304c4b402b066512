<script lang="ts">
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon as IconType } from './types';

  interface Props extends HTMLButtonAttributes {
    /** Use one `primary` to a screen or dialog. */
    variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: IconType;
    /** Makes it a link. */
    href?: string;
  }

  const { variant = 'secondary', size = 'medium', icon: Icon, href, children, class: extra, ...rest }: Props = $props();
  const classes = $derived(['button', `is-${variant}`, `is-${size}`, { square: !children }, extra]);
</script>

{#snippet content()}
  {#if Icon}<Icon />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <a {href} class={classes} {...rest as HTMLAnchorAttributes}>{@render content()}</a>
{:else}
  <button type="button" class={classes} {...rest}>{@render content()}</button>
{/if}

<style>
  .button {
    --height: var(--control-height);

    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    max-width: 100%;
    min-height: var(--height);
    padding: 0.2em 1em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    color: var(--text);
    font-size: 0.95rem;
    font-weight: 600;
    line-height: 1.2;
    text-decoration: none;
    user-select: none;
  }

  .is-small {
    --height: 1.95rem;

    padding-inline: 0.7em;
    font-size: var(--text-sm);
  }

  .is-large {
    --height: 3.2rem;

    padding-inline: 1.2em;
    border-radius: 0.7rem;
    font-family: var(--font-display);
    font-size: var(--text-lg);
  }

  .square {
    flex: none;
    width: var(--height);
    padding: 0;
  }

  .is-primary {
    border-color: var(--brass-dark);
    background: linear-gradient(var(--brass-light), var(--brass) 70%) var(--brass);
    box-shadow:
      inset 0 1px rgb(255 255 255 / 55%),
      0 2px 0 var(--brass-dark);
    color: var(--on-brass);

    &:hover {
      background: linear-gradient(#ffe9ad, #edbf60 70%) var(--brass);
    }
  }

  .is-secondary {
    border-color: light-dark(#bfab84, #5e4b34);
    background: var(--raised);
    box-shadow: var(--shadow);

    &:hover {
      border-color: var(--accent);
    }
  }

  .is-ghost:hover {
    background: var(--hover);
  }

  .is-danger {
    border-color: var(--bad);
    background: var(--bad-soft);
    color: var(--bad);
  }

  .button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }

  .button:disabled,
  .button[aria-disabled='true'] {
    opacity: 0.5;
    box-shadow: none;
    cursor: not-allowed;
  }

  .button:active:not(:disabled, [aria-disabled='true']) {
    box-shadow: none;
    translate: 0 1px;
  }
</style>
