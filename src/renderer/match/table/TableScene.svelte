<!-- @component Shows a view of a match, and fills its parent. It sends no moves: without `onpick` it is read-only. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MatchView } from '../../../shared/model/view';
  import { labelFaces } from '../../ui/faceLabels';
  import { announcement } from '../narration';
  import Race from './Race.svelte';
  import DiceOnFelt from './scene/DiceOnFelt.svelte';
  import { watchLanding } from './scene/landing.svelte';
  import Moments from './scene/Moments.svelte';
  import TurnHeading from './scene/TurnHeading.svelte';
  import SidePanel from './SidePanel.svelte';
  import { keepOf, sceneOf, stakeThrownFor, throwKey } from '../viewFacts';

  interface Props {
    view: MatchView;
    /** The dice that are picked, by their places in the set. */
    selection?: readonly number[];
    /** They are picked to be changed, not to be kept. */
    aiming?: boolean;
    /** What keeping them would add to the stake, if not what they are plainly worth. */
    worth?: number;
    /** Dice to point out, such as those of a better move. */
    suggested?: readonly number[];
    onpick?: (die: number) => void;
    /** The cup was pressed. */
    onthrow?: () => void;
    /** The dice on offer were pressed. */
    ontake?: () => void;
    /** No tumbling and no sound, as when scrubbing through a replay. */
    still?: boolean;
    /** 2 where the screen has a heading of its own. */
    headingLevel?: 1 | 2;
    /** On the felt, above the dice. */
    caption?: Snippet;
    /** On the felt, below the tray. */
    controls?: Snippet<[rolling: boolean]>;
    /** Over the dice, once they have landed. */
    overlay?: Snippet;
    /** The panel beside the felt, given the view as of the last dice to land. The score sheet and card if left out. */
    side?: Snippet<[landed: MatchView]>;
    /** More for a seat's plaque. */
    seatNote?: Snippet<[seat: number]>;
  }

  const {
    view,
    selection = [],
    aiming = false,
    worth,
    suggested = [],
    onpick,
    onthrow,
    ontake,
    still = false,
    headingLevel = 1,
    caption,
    controls,
    overlay,
    side,
    seatNote,
  }: Props = $props();

  labelFaces(() => view.profile.faces);

  const landing = watchLanding(
    () => view,
    () => still,
  );
  const landed = $derived(landing.view);
  const setAside = $derived(landing.rollingMs > 0 ? stakeThrownFor(sceneOf(view)) : (view.turn?.stake ?? 0));
  const stake = $derived(setAside + (aiming ? 0 : (worth ?? keepOf(view, selection)?.points ?? 0)));
</script>

<div class="room wood" data-match={view.id} data-step={view.step} data-rolling={landing.rollingMs > 0}>
  <div class="layout themed">
    <div class="race"><Race view={landed} {stake} {seatNote} /></div>
    <section class="felt inlaid" aria-label="The table">
      <TurnHeading view={landed} level={headingLevel} />
      {#if caption}<div class="caption themed">{@render caption()}</div>{/if}
      <div class="dice">
        <DiceOnFelt {view} {selection} {aiming} {suggested} {onpick} {onthrow} {ontake} rollingMs={landing.rollingMs} />
        <Moments {view} {landed} {still} />
        {#if landing.rollingMs === 0}{@render overlay?.()}{/if}
      </div>
      {@render controls?.(landing.rollingMs > 0)}
    </section>
    <div class="side">
      {#if side}{@render side(landed)}{:else}<SidePanel view={landed} />{/if}
    </div>
  </div>
  <p class="sr-only" aria-live="polite" aria-atomic="true" data-testid="announcement">
    <!-- Made afresh, so that a throw like the last is read out too. -->{#key throwKey(view)}<span>
        {announcement(view)}
      </span>{/key}
  </p>
</div>

<style>
  .room {
    position: relative;
    height: 100%;
    overflow: hidden auto;
    container: room / size;
  }

  .layout {
    display: grid;
    grid-template: 'race race' auto 'felt side' 1fr / minmax(0, 1fr) clamp(19.5rem, 27cqw, 24rem);
    gap: 0.8rem;
    min-height: 100%;
    padding: 0.8rem;
  }

  .sr-only {
    top: 0;
  }

  .race {
    grid-area: race;
  }

  .felt {
    display: flex;
    flex-direction: column;
    grid-area: felt;
    gap: var(--space-2);
    padding: 0.9rem 1.1rem;
    overflow: clip;
  }

  .caption {
    display: grid;
    gap: var(--space-2);
    color: var(--text);

    &:not(:has(*)) {
      display: none;
    }
  }

  .dice {
    position: relative;
    /* A height of its own, or container units are 0 once a caption makes the felt grow. */
    flex: 1 0 auto;
    height: 14rem;
    container-type: size;
    user-select: none;
  }

  /* No die peeps out from behind the result. */
  .dice:has(:global(.result)) :global([data-place='table']) {
    opacity: 0;
    transition-delay: 350ms;
  }

  .side {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: var(--space-3);
    padding: var(--space-3);
    overflow: hidden auto;
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: 0 2px 6px rgb(0 0 0 / 40%);
    color: var(--text);
    contain: size;
  }

  @container room (width < 50rem) {
    .layout {
      grid-template: 'felt' minmax(calc(100cqh - 1rem), auto) 'race' auto 'side' 28rem / minmax(0, 1fr);
      padding: 0.5rem;
    }

    .felt {
      gap: var(--space-1);
      padding: 0.6rem 0.8rem;
    }

    .dice {
      height: 10rem;
    }
  }

  /* A phone held upright: the scores and the felt fill the screen, and the panel lies below. */
  @container room (width < 32rem) and (orientation: portrait) {
    .layout {
      grid-template: 'race' auto 'felt' 1fr 'side' 28rem / minmax(0, 1fr);
      gap: 0.5rem;
      min-height: calc(100% + 26rem);
    }
  }
</style>
