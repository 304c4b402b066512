<!-- @component A key of the pad, cut like a die. It fills its cell of a grid. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    tone?: 'ivory' | 'dark' | 'red' | 'brass';
  }

  const { tone = 'ivory', class: extra, children, ...rest }: Props = $props();
</script>

<button type="button" class={['key', tone, extra]} {...rest}>{@render children?.()}</button>

<style>
  .key {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 0;
    padding: 0 0.2em;
    border: 0;
    border-radius: 0.65rem;
    background: linear-gradient(var(--top), var(--face) 70%) var(--face);
    box-shadow:
      inset 0 1px rgb(255 255 255 / 30%),
      0 0.2rem 0 var(--edge),
      0 0.3rem 0.4rem rgb(0 0 0 / 35%);
    color: var(--ink);
    font: 650 1em / 1.1 var(--font-display);
    touch-action: manipulation;

    &:hover {
      filter: brightness(1.08);
    }

    &:active {
      box-shadow: 0 0.05rem 0 var(--edge);
      translate: 0 0.15rem;
    }

    &[aria-disabled='true'] {
      background: rgb(0 0 0 / 22%);
      box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--ivory), transparent 70%);
      color: color-mix(in srgb, var(--ivory), transparent 20%);
      cursor: not-allowed;
    }
  }

  .ivory {
    --top: color-mix(in srgb, var(--ivory), white 60%);
    --face: var(--ivory);
    --edge: color-mix(in srgb, var(--ivory), var(--ink) 35%);
  }

  .brass {
    --top: var(--brass-light);
    --face: var(--brass);
    --edge: var(--brass-dark);
  }

  .dark,
  .red {
    --top: color-mix(in srgb, var(--face), white 9%);
    --face: color-mix(in srgb, var(--felt-edge), black 25%);
    --edge: color-mix(in srgb, var(--face), black 50%);

    color: var(--ivory);
  }

  .red {
    --face: var(--devil);
  }
</style>
