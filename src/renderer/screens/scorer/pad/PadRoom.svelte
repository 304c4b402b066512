<!-- @component The screen in the middle of the table: the race, the keypad and the score sheet. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { href } from '../../../shell/router.svelte';
  import Result from '../../../match/play/Result.svelte';
  import PlayOnButton from '../../../match/series/PlayOnButton.svelte';
  import Race from '../../../match/table/Race.svelte';
  import Sparks from '../../../match/table/scene/Sparks.svelte';
  import Button from '../../../ui/Button.svelte';
  import { labelFaces } from '../../../ui/faceLabels';
  import Shortcuts from '../../../ui/input/Shortcuts.svelte';
  import { padKeys } from '../keys';
  import type { ScorePad } from '../ScorePad.svelte';
  import { lastTurnWords } from '../words';
  import AdjustDialog from './AdjustDialog.svelte';
  import AskPad from './AskPad.svelte';
  import CorrectDialog from './CorrectDialog.svelte';
  import DicePad from './DicePad.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import PadActions from './PadActions.svelte';
  import PadHeading from './PadHeading.svelte';
  import PadSide from './PadSide.svelte';
  import PlayersDialog from './PlayersDialog.svelte';
  import TotalPad from './TotalPad.svelte';
  import Tray from './Tray.svelte';

  /** `side` takes the place of the host's tools, on a guest's screen. */
  const { pad, side }: { pad: ScorePad; side?: Snippet } = $props();
  const match = $derived(pad.view.match);

  labelFaces(() => match.profile.faces);

  /** A number is the turn to correct. */
  let dialog = $state<'players' | 'adjust' | 'keys' | number>();
  const close = (): void => (dialog = undefined);

  const keys = $derived(
    padKeys(pad, {
      t: () => pad.enterBy('total'),
      a: () => pad.enterBy('thrown'),
      k: () => pad.enterBy('kept'),
      h: () => pad.askHint(),
      s: () => match.turn && pad.enter({ type: 'sit-out' }),
      c: () => !side && match.turns.length > 0 && (dialog = match.turns.length - 1),
      p: () => match.turn && !side && (dialog = 'players'),
      j: () => match.turn && !side && (dialog = 'adjust'),
      '?': () => (dialog = 'keys'),
    }),
  );
</script>

<Shortcuts actions={keys} repeating={['backspace']} />

<div class="room wood" data-step={match.step}>
  <div class="layout themed">
    <div class="race"><Race view={match} stake={pad.stake} /></div>
    <section class="felt inlaid" aria-label="Keypad">
      <PadHeading {pad} />
      {#if match.turn}
        <Tray {pad} />
        <div class="keys">
          {#if pad.asking?.question.answers.length}<AskPad
              {pad}
              question={pad.asking.question}
            />{:else if pad.typing}<TotalPad {pad} />{:else}<DicePad {pad} />{/if}
        </div>
        <PadActions {pad} />
      {:else}
        <div class="keys">
          <div class="confetti"><Sparks kind="confetti" /></div>
          <Result view={match}>
            <PlayOnButton id={match.id} />
            <Button href={href('score-sheet', match.id)}>Print or save</Button>
            <Button href={href('review', match.id)}>Review</Button>
          </Result>
        </div>
      {/if}
    </section>
    <div class="side">
      {#if side}{@render side()}{:else}<PadSide {pad} onopen={(wanted) => (dialog = wanted)} />{/if}
    </div>
  </div>
  <p class="sr-only" aria-live="polite" aria-atomic="true">
    {pad.notice || lastTurnWords(match)}. {pad.view.headline}.
  </p>
</div>

{#if dialog === 'keys'}
  <KeysDialog view={match} onclose={close} />
{:else if dialog === 'adjust'}
  <AdjustDialog {pad} onclose={close} />
{:else if dialog === 'players'}
  <PlayersDialog {pad} onclose={close} />
{:else if dialog !== undefined}
  <CorrectDialog {pad} first={dialog} onclose={close} />
{/if}

<style>
  .room {
    position: relative;
    height: 100%;
    overflow: hidden auto;
    container: room / size;

    > .sr-only {
      top: 0;
    }
  }

  .layout {
    display: grid;
    grid-template: 'race race' auto 'felt side' 1fr / minmax(0, 1fr) clamp(18rem, 32cqw, 32rem);
    gap: 0.8rem;
    min-height: 100%;
    padding: 0.8rem;
  }

  .race {
    grid-area: race;
  }

  .felt,
  .side {
    display: flex;
    flex-direction: column;
    gap: clamp(0.45rem, 1.4cqh, 0.9rem);
  }

  .felt {
    grid-area: felt;
    padding: 0.9rem 1.1rem 1.1rem;
    user-select: none;
  }

  .keys {
    position: relative;
    flex: 1;
    min-height: 12.5rem;
    container: keys / size;
  }

  .confetti {
    position: absolute;
    overflow: clip;
    inset: 0;
    pointer-events: none;
  }

  .side {
    grid-area: side;
    padding: var(--space-3);
    overflow: hidden auto;
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: var(--text);
    contain: size layout;
  }

  @container room (width < 50rem) {
    .layout {
      grid-template: 'felt' auto 'race' auto 'side' 30rem / minmax(0, 1fr);
      padding: 0.5rem;
    }

    .keys {
      min-height: 24rem;
    }
  }

  /* A phone held upright: the scores and the keypad fill the screen, and the sheet lies below. */
  @container room (width < 32rem) and (orientation: portrait) {
    .layout {
      grid-template: 'race' auto 'felt' 1fr 'side' 30rem / minmax(0, 1fr);
      gap: 0.5rem;
      min-height: calc(100% + 30.5rem);
    }

    .felt {
      padding: 0.6rem 0.7rem 0.8rem;

      /* Under many players' scores the keypad is taller than the screen, and its buttons stay in reach. */
      > :global(.actions) {
        position: sticky;
        bottom: 0.3rem;
        border-radius: var(--radius);
        background: var(--felt-edge);
      }
    }

    .keys {
      min-height: 14rem;
    }
  }
</style>
