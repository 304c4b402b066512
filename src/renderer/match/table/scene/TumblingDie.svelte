<!-- @component A cube that flies in from the right, bounces, and comes to rest with `face` up. -->
<script lang="ts">
  import { PIPS, type Face } from '../../../../shared/model/dice';
  import Die from '../../../ui/Die.svelte';
  import { scatter } from './spots';

  interface Props {
    face: Face;
    colour?: string;
    /** Decides the path and the spin. */
    seed: string;
    ms: number;
    angle: number;
  }

  const { face, colour, seed, ms, angle }: Props = $props();

  const SIDES = ['', 'rotateY(90deg)', 'rotateX(90deg)', 'rotateX(-90deg)', 'rotateY(-90deg)', 'rotateY(180deg)'];

  /** Opposite sides add up to seven. */
  const faces = $derived.by(() => {
    const up = face === 'D' ? 1 : face;
    return [face, ...PIPS.filter((pip) => pip !== up && pip !== 7 - up), (7 - up) as Face];
  });
  const random = (what: string): number => scatter(what + seed);
</script>

<span
  class="flight"
  style:--ms="{ms * (0.9 + 0.09 * random('time'))}ms"
  style:--from="{48 + 10 * random('x')}cqw {22 + 22 * random('y')}cqh"
  style:--spin="rotateX(9deg) rotateZ({angle + 200 * random('z')}deg) rotateX({330 * Math.sign(random('pitch'))}deg)
  rotateY({560 + 110 * random('roll')}deg)"
>
  <span class="shadow"></span>
  <span class="bounce">
    <span class="cube" style:--core={colour ?? 'var(--ivory)'}>
      {#each SIDES as side, index (side)}
        <span class="side" style:--side={side || 'rotateX(0deg)'}>
          <Die face={faces[index] ?? null} size="var(--die-size)" {colour} flat decorative />
        </span>
      {/each}
      {#each SIDES.slice(0, 3) as side (side)}<span class="core" style:transform={side}></span>{/each}
    </span>
  </span>
</span>

<style>
  span {
    position: absolute;
    inset: 0;
    display: flex;
  }

  .flight {
    animation: fly var(--ms) cubic-bezier(0.15, 0.6, 0.3, 1) both;
  }

  .shadow {
    inset: -8% -16% -30%;
    background: radial-gradient(closest-side, rgb(0 0 0 / 55%) 55%, transparent);
  }

  .bounce {
    animation: bounce var(--ms) both;
  }

  .cube {
    transform: rotateX(9deg) rotateZ(var(--turn)) rotateX(0deg) rotateY(0deg);
    transform-style: preserve-3d;
    animation: spin var(--ms) cubic-bezier(0.2, 0.5, 0.45, 1) both;
  }

  .side {
    --turn: 0deg;

    transform: var(--side) translateZ(calc(var(--die-size) / 2));
    backface-visibility: hidden;
  }

  /* Fills the gaps that rounded sides leave at the corners. */
  .core {
    inset: 2%;
    border-radius: 8%;
    background: color-mix(in oklab, var(--core) 75%, #3d2208);
  }

  @keyframes fly {
    from {
      translate: var(--from);
    }
  }

  @keyframes spin {
    from {
      transform: var(--spin);
    }
  }

  @keyframes bounce {
    0% {
      transform: translateY(-70%) scale(1.25);
      animation-timing-function: ease-in;
    }

    26%,
    60%,
    82% {
      transform: none;
      animation-timing-function: ease-out;
    }

    43% {
      transform: translateY(-30%) scale(1.1);
      animation-timing-function: ease-in;
    }

    71% {
      transform: translateY(-9%) scale(1.03);
      animation-timing-function: ease-in;
    }
  }
</style>
