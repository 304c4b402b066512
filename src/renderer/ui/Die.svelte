<script lang="ts">
  import type { Face } from '../../shared/model/dice';
  import { faceCalled } from '../../shared/text/words';
  import { facePath, isDark } from './dieArt';
  import { faceLabels } from './faceLabels';

  interface Props {
    /** Null is a blank die. */
    face: Face | null;
    /** `inline` (sits in a line of text), `small`, `medium`, `large`, or any CSS length. */
    size?: string;
    /** `#rrggbb`. Ivory if left out. */
    colour?: string;
    selected?: boolean;
    dimmed?: boolean;
    /** One side alone, cheap to paint: for a cube in flight. */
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
  const labels = faceLabels();
  const label = $derived(face === null || face === 'D' ? undefined : labels()?.[face - 1]);
  const name = $derived(face === null ? 'Blank die' : faceCalled(face, labels()));
</script>

<span
  class={['die', { selected, dimmed, flat, head: face === 'D', dark: colour && isDark(colour) }]}
  role="img"
  aria-label={selected ? `${name}, selected` : name}
  aria-hidden={decorative || undefined}
  style:--size={SIZES[size] ?? size}
  style:--body={colour ?? 'var(--ivory)'}
>
  {#if label}
    <!-- The face's number stays in a corner: it is what is typed, and two faces may have one label. -->
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <text x="49" y="48" font-size={[...label].length > 1 ? 46 : 68}>{label}</text>
      {#if label !== String(face)}<text class="number" x="85" y="84" font-size="21">{face}</text>{/if}
    </svg>
  {:else if face !== null}
    <svg viewBox="0 0 100 100" aria-hidden="true">
      {#if !flat}<path class="glint" d={facePath(face)} />{/if}
      <path d={facePath(face)} />
    </svg>
  {/if}
</span>

<style>
  /* A parent that turns the die sets --turn, so that the light keeps its direction. --depth is how much side shows. */
  .die {
    --unit: calc(var(--size) / 100);
    --x: calc(sin(var(--turn, 0deg)) * var(--unit) * var(--depth, 7));
    --y: calc(cos(var(--turn, 0deg)) * var(--unit) * var(--depth, 7));
    --side: color-mix(in oklab, var(--body) 72%, #6b4308);
    --foot: color-mix(in oklab, var(--body) 56%, #573304);

    display: inline-block;
    flex: none;
    width: var(--size);
    height: var(--size);
    border-radius: 19%;
    background: linear-gradient(
        calc(160deg - var(--turn, 0deg)),
        rgb(255 255 255 / 38%),
        transparent 45%,
        rgb(120 70 0 / 10%)
      )
      var(--body);
    box-shadow:
      inset 0 0 calc(3 * var(--unit)) var(--unit) rgb(255 255 255 / 45%),
      inset 0 0 calc(12 * var(--unit)) rgb(110 65 5 / 20%),
      0 0 0 1px color-mix(in oklab, var(--side), var(--foot) 60%),
      calc(var(--x) * 0.3) calc(var(--y) * 0.3) 0 var(--side),
      calc(var(--x) * 0.6) calc(var(--y) * 0.6) calc(5 * var(--unit)) calc(-0.5 * var(--unit)) var(--side),
      calc(var(--x) * 0.65) calc(var(--y) * 0.65) 0 var(--foot),
      var(--x) var(--y) 0 var(--foot);
    color: var(--ink);
    vertical-align: -0.25em;
    forced-color-adjust: none;
  }

  .flat {
    background: radial-gradient(farthest-corner, var(--body) 55%, var(--side) 115%);
    box-shadow: none;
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

  text {
    font-family: var(--font-display);
    font-weight: 750;
    text-anchor: middle;
    dominant-baseline: central;
    user-select: none;
  }

  .number {
    font-family: var(--font-body);
    opacity: 0.7;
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
