<!-- @component Embers that rise for hot dice, or confetti that falls for a win. It plays once. -->
<script lang="ts">
  import { seatColour } from '../../../ui/seatColours';
  import { scatter } from './spots';

  const { kind }: { kind: 'embers' | 'confetti' } = $props();
</script>

{#each { length: kind === 'embers' ? 22 : 48 }, index (index)}
  <span
    class={kind}
    style:left="{50 + 48 * scatter(`left${index}`)}%"
    style:animation-delay="{(kind === 'embers' ? 200 : 500) * (1 + scatter(`delay${index}`))}ms"
    style:--drift="{12 * scatter(`drift${index}`)}cqw"
    style:--colour={index % 2 ? 'var(--brass-light)' : seatColour(index / 2)}
  ></span>
{/each}

<style>
  span {
    position: absolute;
    opacity: 0;
  }

  .embers {
    bottom: 10%;
    width: 1rem;
    height: 1rem;
    background: radial-gradient(closest-side, #fff3c0 20%, #ff9a2a 50%, transparent);
    animation: rise 1200ms ease-out;
  }

  .confetti {
    top: -15%;
    width: 0.55rem;
    height: 0.9rem;
    background: var(--colour);
    animation: fall 2300ms cubic-bezier(0.3, 0.3, 0.7, 1);
  }

  @keyframes rise {
    15% {
      opacity: 1;
    }

    to {
      transform: translate(var(--drift), -85cqh) scale(0.4);
    }
  }

  @keyframes fall {
    5%,
    80% {
      opacity: 1;
    }

    to {
      transform: translate(var(--drift), 115cqh) rotate3d(1, 0.6, 0.4, 900deg);
    }
  }
</style>
