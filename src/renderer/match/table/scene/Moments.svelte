<!-- @component The stamps and the sounds: for a throw, a Farkle, hot dice, a badge, a bank, a win and the like. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { untrack } from 'svelte';
  import type { MatchView } from '../../../../shared/model/view';
  import BadgeToken from '../../../ui/BadgeToken.svelte';
  import { tumbleMs } from '../../pace';
  import { playCue } from '../../sound/cues';
  import { sceneOf } from '../../viewFacts';
  import Sparks from './Sparks.svelte';
  import { stampOf } from './stamps';
  import { momentsOfLanding, momentsOfMove, type SceneChange } from './whatHappened';

  const { view, landed, still }: { view: MatchView; landed: MatchView; still: boolean } = $props();

  const FLASH_MS = 1700;
  const FLASHES: Partial<Record<SceneChange, string>> = {
    'hot-dice': 'Hot dice!',
    take: 'Piggyback!',
    chance: 'Second chance!',
  };

  /** Shown for a moment, and only for as long as its turn is the one on the felt. */
  let flash = $state.raw<{ moment: SceneChange; seat: number }>();
  const current = $derived(flash?.seat === sceneOf(view)?.seat ? flash : undefined);
  const flashed = $derived(current && !(landed === view && view.lastTurn) ? FLASHES[current.moment] : undefined);
  const used = $derived(current?.moment === 'badge' ? view.seats[current.seat]?.badge?.badge : undefined);
  const stamp = $derived(stampOf(view, landed === view));

  function follow(latest: () => MatchView, momentsOf: typeof momentsOfMove): void {
    let before = untrack(latest);
    $effect(() => {
      const now = latest();
      untrack(() => {
        for (const moment of still || now === before ? [] : momentsOf(before, now)) {
          playCue(moment, tumbleMs(now));
          if (moment in FLASHES || moment === 'badge' || moment === 'win')
            flash = { moment, seat: sceneOf(now)?.seat ?? 0 };
        }
      });
      before = now;
    });
  }

  follow(() => view, momentsOfMove);
  follow(() => landed, momentsOfLanding);

  $effect(() => {
    if (!flash) return;
    const timer = setTimeout(() => (flash = undefined), flash.moment === 'win' ? 2 * FLASH_MS : FLASH_MS);
    return (): void => clearTimeout(timer);
  });
</script>

<div class="moments" aria-hidden="true">
  {#if stamp}
    {#key stamp.text}<p class={['banner', stamp.tone, { long: stamp.text.length > 17 }]} data-testid="moment">
        {stamp.text}
      </p>{/key}
  {:else if flashed}
    <p class={['banner', current?.moment === 'hot-dice' ? 'hot' : 'good']} data-testid="moment">
      {#if current?.moment === 'hot-dice'}<Flame />{/if}{flashed}
    </p>
  {/if}
  {#key flash}
    {#if used && !stamp}
      <p class="used" style:animation-duration="{FLASH_MS}ms" data-testid="badge-used">
        <BadgeToken badge={used} size="2em" />{used.name}
      </p>
    {/if}
    {#if flash?.moment === 'win' || flash?.moment === 'hot-dice' || used}<Sparks
        kind={flash?.moment === 'win' ? 'confetti' : 'embers'}
      />{/if}
  {/key}
</div>

<style>
  .moments {
    position: absolute;
    z-index: 3;
    inset: 0;
    display: grid;
    place-items: start center;
    pointer-events: none;
  }

  .banner {
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.04em 0.7em 0.2em;
    border-radius: 0.22em;
    outline: 0.035em solid;
    outline-offset: -0.14em;
    box-shadow: 0 0.12em 0.3em rgb(0 0 0 / 50%);
    font: 800 clamp(1.2rem, min(7cqw, 10cqh), 4rem) / 1.25 var(--font-display);
    rotate: -3deg;
    animation: stamp 320ms cubic-bezier(0.3, 1.5, 0.5, 1);
  }

  .long {
    font-size: clamp(1rem, min(4.6cqw, 9cqh), 2.6rem);
    text-align: center;
  }

  .open {
    background: var(--ivory);
    color: var(--devil);
  }

  .used {
    display: flex;
    align-items: center;
    gap: 0.5em;
    max-width: 100%;
    padding: 0.1em 1em 0.1em 0.3em;
    border: 2px solid var(--brass);
    border-radius: 2em;
    background: var(--ink);
    box-shadow: 0 0 1.4em rgb(255 205 100 / 65%);
    color: var(--brass-light);
    font: 700 clamp(0.95rem, min(4cqw, 6cqh), 2rem) / 1.1 var(--font-display);
    animation: rise var(--ease);
  }

  @keyframes rise {
    0% {
      opacity: 0;
      scale: 1.9;
    }

    20%,
    88% {
      opacity: 1;
      scale: 1;
    }

    100% {
      opacity: 0;
    }
  }

  .bad {
    background: linear-gradient(#c22a1e, #8d140e) var(--devil);
    color: #fff3df;
  }

  .hot {
    background: linear-gradient(#ffe08a, #f59a2e) var(--brass);
    color: #4d1600;
  }

  .good {
    background: linear-gradient(var(--brass-light), var(--brass)) var(--brass);
    color: var(--on-brass);
  }

  @keyframes stamp {
    from {
      opacity: 0;
      rotate: -12deg;
      scale: 2.2;
    }
  }
</style>
