<!-- @component The choice of a piggyback, laid out on the felt: the cup, or the dice that were left and their stake. -->
<script lang="ts">
  import type { Face } from '../../../../shared/model/dice';
  import { counted, formatPoints } from '../../../../shared/text/words';
  import Die from '../../../ui/Die.svelte';
  import Cup from './Cup.svelte';
  import { scatter } from './spots';

  interface Props {
    /** How many dice a fresh start throws. */
    fullSet: number;
    /** The dice on offer, as they last lay. */
    faces: readonly (Face | null)[];
    stake: number;
    /** Short cuts for the pointer. The keyboard has the buttons. */
    onthrow?: () => void;
    ontake?: () => void;
  }

  const { fullSet, faces, stake, onthrow, ontake }: Props = $props();
  const across = $derived(faces.length > 3 ? Math.ceil(faces.length / 2) : faces.length);
</script>

{#snippet terms(dice: number, points: number)}
  <span class="terms"><strong class="figure">{formatPoints(points)}</strong> with {counted(dice, 'die', 'dice')}</span>
{/snippet}

<div class="offer" aria-hidden="true">
  <button type="button" tabindex="-1" disabled={!ontake} onclick={onthrow}>
    <span class="eyebrow">Afresh</span>
    <span class="shown cup"><Cup /></span>
    {@render terms(fullSet, 0)}
  </button>
  <span class="or">or</span>
  <button type="button" class="taking" tabindex="-1" disabled={!ontake} data-testid="on-offer" onclick={ontake}>
    <span class="eyebrow">Piggyback</span>
    <span class="shown">
      <span class="dice" style:--across={across} style:--down={across < faces.length ? 2 : 1}>
        {#each faces as face, index (index)}
          <span style:--turn="{Math.round(14 * scatter(`offer${index}`))}deg"><Die {face} size="var(--each)" /></span>
        {/each}
      </span>
    </span>
    {@render terms(faces.length, stake)}
  </button>
</div>

<style>
  .offer {
    position: absolute;
    z-index: 2;
    top: calc(var(--room) * 0.55);
    left: 50%;
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr auto 1fr;
    gap: 2cqw;
    width: min(96cqw, 44rem);
    height: min(var(--room) * 0.72, 17rem, 62cqw);
    translate: -50% -50%;
    animation: appear 400ms 250ms var(--ease) backwards;
  }

  button {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0.45rem 0.4rem 0.3rem;
    border: 2px dashed rgb(255 255 255 / 28%);
    border-radius: 1rem;
    background: rgb(0 0 0 / 18%);
    color: var(--ivory);
    transition: scale var(--quick);

    &:disabled {
      cursor: default;
    }

    &:enabled:hover {
      scale: 1.03;
    }
  }

  .taking {
    border: 2px solid var(--brass);
    box-shadow:
      0 0 1.2rem rgb(255 205 100 / 30%),
      inset 0 0 1.6rem rgb(255 205 100 / 16%);

    strong {
      color: var(--brass-light);
    }
  }

  .eyebrow {
    color: inherit;
  }

  .shown {
    position: relative;
    display: grid;
    place-items: center;
    container-type: size;
  }

  .cup {
    --middle: 50%;
    --room: 115cqh;
  }

  .dice {
    --each: min(68cqw / var(--across), 62cqh / var(--down), 4.6rem);

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--each) * 0.32);
    width: calc(var(--each) * 1.33 * var(--across));

    > span {
      display: flex;
      rotate: var(--turn);
    }
  }

  .or {
    align-self: center;
    font: italic 1.1rem var(--font-display);
  }

  .terms {
    font-size: var(--text-sm);
  }

  strong {
    font-size: clamp(1.05rem, 4.4cqw, 1.9rem);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
