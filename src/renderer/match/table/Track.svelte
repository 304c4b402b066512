<!-- @component A seat's way to the target, with the pits, the barrel and the totals that reset a score. -->
<script lang="ts">
  import type { MatchView } from '../../../shared/model/view';
  import { formatPoints } from '../../../shared/text/words';

  const { view, score, stake, end }: { view: MatchView; score: number; stake: number; end: number } = $props();

  const { pits, barrel, resets } = $derived(view.profile.totals);
  const share = (points: number): string => `${100 * Math.min(1, Math.max(0, points / end))}%`;
</script>

{#snippet stretch(kind: string, title: string, from: number, to: number)}
  <span class={['mark', kind]} {title} style:left={share(from)} style:width={share(to - from)}></span>
{/snippet}

<span class="track">
  <span class="stake" style:width={share(score + stake)}></span>
  <span class="banked" style:width={share(score)}></span>
  {#each pits as [from = 0, to = 0], index (index)}
    {@render stretch('pit', `A pit: ${formatPoints(from)} to ${formatPoints(to)}`, from, to)}
  {/each}
  {#if barrel}{@render stretch('barrel', `The barrel: from ${formatPoints(barrel.at)}`, barrel.at, end)}{/if}
  {#each resets as total, index (index)}
    {@render stretch('reset', `Landing on ${formatPoints(total)} sends a player back to 0`, total, total)}
  {/each}
</span>

<style>
  .track {
    position: relative;
    display: block;
    height: 100%;
    border-radius: 1rem;
    background: light-dark(var(--border), rgb(0 0 0 / 55%));

    > * {
      position: absolute;
      height: 100%;
      border-radius: inherit;
      transition: width 400ms var(--ease);
    }
  }

  .banked {
    background: var(--colour);
  }

  .stake {
    background: repeating-linear-gradient(-55deg, var(--colour) 0 2px, transparent 2px 5px);
  }

  .track .mark {
    min-width: 2px;
  }

  /* A hole in the road. */
  .track .pit {
    height: 175%;
    border-radius: 0;
    background: linear-gradient(rgb(20 10 4 / 45%) 57%, #7a5a38 0);
    clip-path: polygon(0 0, 100% 0, 100% 57%, 76% 100%, 24% 100%, 0 57%);
  }

  /* Staves between two hoops. */
  .track .barrel {
    top: -30%;
    height: 160%;
    border: 1px solid #3d2208;
    border-radius: 30% / 50%;
    background:
      linear-gradient(90deg, transparent 22%, #3d2208 0 30%, transparent 0 70%, #3d2208 0 78%, transparent 0),
      linear-gradient(#d39a56, #96591f);
  }

  .track .reset {
    top: -35%;
    height: 170%;
    background: var(--bad);
  }
</style>
