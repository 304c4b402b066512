<!-- @component The picture of a badge that is worn at the table. It is decorative: show the name beside it. -->
<script lang="ts">
  import type { Badge } from '../../shared/model/badge';
  import { EMBLEMS, METALS, OUTLINES } from './badgeArt';

  interface Props {
    badge: Pick<Badge, 'tier' | 'effect'>;
    /** A CSS length. */
    size?: string;
    /** Used up, or not owned. */
    dimmed?: boolean;
    /** Struck through, by Defence. */
    cancelled?: boolean;
  }

  const { badge, size = '2.5rem', dimmed = false, cancelled = false }: Props = $props();
  const id = $props.id();
  const [light, body, shade] = $derived(METALS[badge.tier]);
  const { enamel, path } = $derived(EMBLEMS[badge.effect]);
</script>

<svg viewBox="0 0 100 100" aria-hidden="true" style:width={size} style:height={size}>
  <linearGradient {id} x2="0.8" y2="1">
    <stop offset="0" stop-color={light} />
    <stop offset="0.5" stop-color={body} />
    <stop offset="1" stop-color={shade} />
  </linearGradient>
  <g class={{ dimmed: dimmed || cancelled }}>
    <path d={OUTLINES[badge.tier]} fill="url(#{id})" stroke={shade} stroke-width="2" />
    <circle cx="50" cy="50" r="33" fill={enamel} stroke={shade} stroke-width="2.5" />
    <path d="M22 44a29 29 0 0 1 52-11Q46 28 22 44Z" fill="#fff" opacity="0.14" />
    <path d={path} fill="none" stroke={light} stroke-width="5" />
  </g>
  {#if cancelled}
    <path d="M14 86 86 14" stroke="#fff3df" stroke-width="15" />
    <path d="M14 86 86 14" stroke="var(--devil)" stroke-width="9" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    filter: drop-shadow(0 1px 1px rgb(0 0 0 / 40%));
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
    forced-color-adjust: none;
  }

  .dimmed {
    filter: grayscale(0.8);
    opacity: 0.55;
  }
</style>
