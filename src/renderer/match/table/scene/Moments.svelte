<!-- @component The banner and the sound for a throw, a Farkle, hot dice, a bank and a win. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { untrack } from 'svelte';
  import type { MatchView } from '../../../../shared/model/view';
  import { formatPoints } from '../../../../shared/text/words';
  import { tumbleMs } from '../../pace';
  import { playCue } from '../../sound/cues';
  import { bonusKeep, sceneOf } from '../../viewFacts';
  import { momentsOfLanding, momentsOfMove } from './whatHappened';
  import Sparks from './Sparks.svelte';

  const { view, landed, still }: { view: MatchView; landed: MatchView; still: boolean } = $props();

  const HOT_DICE_MS = 1700;

  let flash = $state<{ moment: 'hot-dice' | 'win' }>();
  const outcome = $derived(landed === view ? view.lastTurn?.result.outcome : undefined);
  const bonus = $derived.by(() => {
    const scene = sceneOf(view);
    if (!scene?.bonus) return null;
    if (!outcome) return 'Bonus throw!';
    const kept = bonusKeep(scene);
    return kept ? `Bonus +${formatPoints(kept.points)}` : 'No bonus';
  });

  function follow(current: () => MatchView, momentsOf: typeof momentsOfMove): void {
    let before = untrack(current);
    $effect(() => {
      const now = current();
      untrack(() => {
        for (const moment of still || now === before ? [] : momentsOf(before, now)) {
          playCue(moment, tumbleMs(now));
          if (moment === 'hot-dice' || moment === 'win') flash = { moment };
        }
      });
      before = now;
    });
  }

  follow(() => view, momentsOfMove);
  follow(() => landed, momentsOfLanding);

  $effect(() => {
    if (!flash) return;
    const timer = setTimeout(() => (flash = undefined), flash.moment === 'win' ? 2 * HOT_DICE_MS : HOT_DICE_MS);
    return (): void => clearTimeout(timer);
  });
</script>

<div class="moments" aria-hidden="true">
  {#if outcome === 'farkle' || outcome === 'short'}
    <p class="banner farkle" data-testid="moment">{outcome === 'farkle' ? 'Farkle!' : 'Too little!'}</p>
  {:else if bonus}
    <p class="banner bonus" data-testid="moment">{bonus}</p>
  {:else if flash?.moment === 'hot-dice' && !outcome}
    <p class="banner hot" data-testid="moment"><Flame />Hot dice!</p>
  {/if}
  {#key flash}
    {#if flash}<Sparks kind={flash.moment === 'win' ? 'confetti' : 'embers'} />{/if}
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
    padding: 0.08em 0.7em 0.12em;
    border-radius: 0.22em;
    outline: 0.035em solid;
    outline-offset: -0.14em;
    box-shadow: 0 0.12em 0.3em rgb(0 0 0 / 50%);
    font: 800 clamp(1.2rem, min(7cqw, 11.5cqh), 4rem) / 1.25 var(--font-display);
    rotate: -3deg;
    animation: stamp 320ms cubic-bezier(0.3, 1.5, 0.5, 1);
  }

  .farkle {
    background: linear-gradient(#c22a1e, #8d140e) var(--devil);
    color: #fff3df;
  }

  .hot {
    background: linear-gradient(#ffe08a, #f59a2e) var(--brass);
    color: #4d1600;
  }

  .bonus {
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
