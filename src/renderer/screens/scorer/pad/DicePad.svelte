<!-- @component Enters the faces that were thrown or kept, and picks the keep from a whole throw. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { FACES, PIPS, type Face } from '../../../../shared/model/dice';
  import { counted, faceCalled, formatPoints } from '../../../../shared/text/words';
  import { describeKeep, whyNoKeep } from '../../../match/narration';
  import { whatToPick } from '../../../match/play/prompts';
  import { keyOfDie } from '../../../match/viewFacts';
  import Button from '../../../ui/Button.svelte';
  import Die from '../../../ui/Die.svelte';
  import type { ScorePad } from '../ScorePad.svelte';

  const { pad }: { pad: ScorePad } = $props();
  const { match, hand } = $derived(pad.view);
  const thrown = $derived(match.turn?.dice.filter(({ place }) => place === 'table') ?? []);
  const called = (face: Face): string => faceCalled(face, match.profile.faces);

  const status = $derived.by(() => {
    if (pad.aiming) return pad.change?.label ?? whatToPick(pad.aiming);
    if (pad.picking && match.turn?.pass) {
      return `Nothing scores. ${pad.canReady('chance') ? 'The second chance' : 'The badge'} could save it`;
    }
    if (pad.picking) return whyNoKeep(match, pad.selection);
    if (pad.appraisal?.ok === false) return pad.appraisal.error.message;
    const dice = counted(hand?.dice ?? 0, 'die', 'dice');
    if (match.turn?.call) return `${match.turn.call}. Tap the ${dice} thrown again`;
    return pad.way === 'kept'
      ? `Tap the dice kept from this throw of ${dice}`
      : `Tap the ${dice} just thrown, in any order`;
  });
</script>

<div class="pad">
  {#if pad.picking}
    <div
      class={['dice large', { many: thrown.length > 7 }]}
      role="group"
      aria-label="The throw"
      style:--count={thrown.length}
    >
      {#each thrown as { die, face } (die)}
        {const selected = $derived(pad.selection.includes(die))}
        <button
          type="button"
          aria-label="Die {die + 1}: {face && called(face)}"
          aria-pressed={selected}
          onclick={() => pad.do(() => pad.toggle(die))}
        >
          <Die
            {face}
            {selected}
            size="var(--die)"
            colour={match.seats[match.turn?.seat ?? 0]?.dice[die]?.colour}
            decorative
          />
          <kbd>{keyOfDie(die)}</kbd>
        </button>
      {/each}
    </div>
  {:else}
    <div class="dice entered" role="group" aria-label="Entered" style:--count={hand?.dice}>
      {#each { length: hand?.dice ?? 0 }, index (index)}
        {const face = $derived(pad.faces[index])}
        {#if face}
          <button
            type="button"
            aria-label="Remove {called(face)}"
            onclick={() => pad.do(() => pad.setFaces(pad.faces.toSpliced(index, 1)))}
          >
            <Die {face} size="var(--die)" decorative />
          </button>
        {:else}
          <span class="slot"></span>
        {/if}
      {/each}
    </div>
  {/if}

  <div class="status row">
    <p role="status" data-testid="keep">
      {#if pad.keep}
        <span class="figure">+{formatPoints(pad.keep.points)}</span>
        {describeKeep(pad.keep)}{#if pad.keep.bank.sequel}. {pad.keep.bank.sequel}{/if}
      {:else}
        {status}
      {/if}
    </p>
    {#if pad.deciding && pad.hints}
      <Button size="small" icon={Lightbulb} data-hands-back onclick={() => pad.do(() => pad.askHint())}>Hint</Button>
    {/if}
  </div>

  {#if !pad.picking}
    <div class="dice large" role="group" aria-label="Faces" data-repeats>
      {#each hand?.head ? FACES : PIPS as face (face)}
        <button
          type="button"
          aria-label="Add {called(face)}"
          onclick={() => pad.do(() => pad.setFaces([...pad.faces, face]))}
        >
          <Die {face} size="var(--die)" decorative />
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .pad {
    display: grid;
    align-content: space-evenly;
    height: 100%;
  }

  .dice {
    display: flex;
    justify-content: center;
    gap: min(2.4cqw, 16cqw / var(--count, 1));

    --most: calc(82cqw / var(--count, 1));
    --die: min(8cqw, 22cqh, var(--most));
  }

  .large {
    --die: min(11.8cqw, 32cqh, var(--most));
  }

  button {
    display: grid;
    gap: 0.9rem;
    justify-items: center;
    padding: 0;
    border: 0;
    border-radius: 18%;
    background: none;
    touch-action: manipulation;
    transition: translate var(--quick);

    &:active {
      translate: 0 0.15rem;
    }
  }

  .entered button {
    animation: land 180ms var(--ease);
  }

  .slot {
    width: var(--die);
    height: var(--die);
    border: 2px dashed color-mix(in srgb, var(--ivory), transparent 60%);
    border-radius: 20%;
  }

  .status {
    justify-content: center;
    gap: var(--space-3);
    min-height: 2.2rem;
    text-align: center;
  }

  .figure {
    margin-right: 0.3em;
    color: var(--brass-light);
    font-size: var(--text-xl);
  }

  @keyframes land {
    from {
      rotate: -25deg;
      scale: 1.3;
    }
  }

  @container room (width < 32rem) and (orientation: portrait) {
    .dice {
      gap: 1.6cqw;
    }

    .large > button {
      flex: 0 1 15cqw;
      min-width: 0;

      --die: min(12.8cqw, 32cqh, var(--most));
    }

    /* In one row they would be too small for a thumb. */
    .many {
      flex-wrap: wrap;
      gap: 3cqw;

      > button {
        flex-basis: 16cqw;

        --die: min(14cqw, 24cqh);
      }
    }
  }
</style>
