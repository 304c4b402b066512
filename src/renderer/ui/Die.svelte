<script lang="ts">
  import type { Face } from '../../shared/dice';
  import { faceName } from '../../shared/words';
  import { facePath, isDark } from './dieArt';

  interface Props {
    /** Null is a blank die. */
    face: Face | null;
    /** `inline` (sits in a line of text), `small`, `medium`, `large`, or any CSS length. */
    size?: string;
    /** `#rrggbb`. Ivory if left out. */
    colour?: string;
    selected?: boolean;
    dimmed?: boolean;
    /** With no side showing below it. */
    flat?: boolean;
    /** Hides it from screen readers. */
    decorative?: boolean;
  }

  const SIZES: Record<string, string> = { inline: '1.3em', small: '1.6rem', medium: '2.5rem', large: '4rem' };

  const {
    face,
    size = 'medium',
    colour,
    selected = false,
    dimmed = false,
    flat = false,
    decorative = false,
  }: Props = $props();
  const name = $derived(face === null ? 'Blank die' : faceName(face));
</script>

<span
  class={['die', { selected, dimmed, flat, head: face === 'D', dark: colour && isDark(colour) }]}
  role="img"
  aria-label={selected ? `${name}, selected` : name}
  aria-hidden={decorative || undefined}
  style:--size={SIZES[size] ?? size}
  style:--body={colour ?? 'var(--ivory)'}
>
  {#if face !== null}
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path class="glint" d={facePath(face)} />
      <path d={facePath(face)} />
    </svg>
  {/if}
</span>

<style>
  .die {
    --unit: calc(var(--size) / 100);
    --side: color-mix(in oklab, var(--body) 62%, #3d2208);

    display: inline-block;
    flex: none;
    width: var(--size);
    height: var(--size);
    border-radius: 19%;
    background: linear-gradient(150deg, rgb(255 255 255 / 40%), transparent 45%, rgb(90 50 0 / 12%)) var(--body);
    box-shadow:
      inset 0 calc(2 * var(--unit)) calc(2 * var(--unit)) rgb(255 255 255 / 55%),
      inset 0 calc(-4 * var(--unit)) calc(6 * var(--unit)) rgb(80 45 5 / 22%),
      0 0 0 1px var(--side),
      0 calc(var(--depth, 7) * var(--unit)) 0 var(--side);
    color: var(--ink);
    vertical-align: -0.25em;
    forced-color-adjust: none;
  }

  .flat {
    --depth: 0;
  }

  .head {
    color: var(--devil);
  }

  .dark {
    color: var(--ivory);
  }

  .selected {
    outline: max(2px, 5 * var(--unit)) solid var(--accent);
    outline-offset: max(2px, 5 * var(--unit));
  }

  .dimmed {
    opacity: 0.4;
  }

  svg {
    display: block;
    fill: currentcolor;
    fill-rule: evenodd;
  }

  /* Light catches the lower rim of each drilled pip. */
  .glint {
    fill: rgb(255 255 255 / 75%);
    translate: 0.6px 1.5px;
  }

  .dark .glint {
    fill: rgb(0 0 0 / 45%);
    translate: -0.4px -1.4px;
  }
</style>
