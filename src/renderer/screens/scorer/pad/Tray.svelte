<!-- @component The turn so far: what is set aside or keyed in, and what that comes to. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { formatPoints } from '../../../../shared/text/words';
  import DiceRow from '../../../ui/DiceRow.svelte';
  import type { ScorePad } from '../ScorePad.svelte';
  import { lastTurnWords } from '../words';

  const { pad }: { pad: ScorePad } = $props();
  const { match, hand } = $derived(pad.view);

  const MOST_SHOWN = 5;

  const kept = $derived(hand?.kept.slice(-MOST_SHOWN) ?? []);
  const parts = $derived(pad.sum.parts.map(formatPoints));
  const taken = $derived(match.turn?.taken);
  const spent = $derived(hand?.spent ?? 0);
  const begun = $derived(
    Boolean(taken) || spent > 0 || kept.length > 0 || parts.length > 0 || pad.faces.length > 0 || pad.picking,
  );
  const outcome = $derived(pad.notice ? 'notice' : match.turns.at(-1)?.outcome);
</script>

<div class="tray wood">
  <div class="story row grow">
    {#if pad.problem}
      <p class="problem" role="alert"><TriangleAlert /> {pad.problem}</p>
    {:else if pad.asking}
      <p class="last" role="alert"><strong>{pad.asking.question.title}</strong> {pad.asking.question.reason}</p>
    {:else if begun}
      {#if taken}<span class="parts">Took over <span class="digits">{formatPoints(taken.stake)}</span></span>{/if}
      {#if spent}<span class="parts">Badge used{spent > 1 ? ` ${spent} times` : ''}</span>{/if}
      {#each kept as faces, index (index)}<DiceRow {faces} size="clamp(1.5rem, 4.4cqh, 2.6rem)" />{/each}
      {#if parts.length > (taken || kept.length > 0 ? 0 : 1)}
        <span class="parts digits">{taken || kept.length > 0 ? '+ ' : ''}{parts.join(' + ')}</span>
      {/if}
    {:else}
      {#key match.step}<p class={['last', outcome]} data-testid="last">{pad.notice || lastTurnWords(match)}</p>{/key}
    {/if}
  </div>
  <output class={['figure', { idle: !begun && !pad.asking }]} aria-label="This turn">{formatPoints(pad.stake)}</output>
</div>

<style>
  .tray {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: clamp(3.2rem, 10cqh, 5.5rem);
    padding: 0.2rem 1.1rem;
    border: 2px solid var(--brass-dark);
    border-radius: var(--radius-lg);
    box-shadow: inset 0 0.2rem 0.6rem rgb(0 0 0 / 60%);
  }

  .story {
    gap: var(--space-1) var(--space-3);
    overflow-wrap: anywhere;
  }

  output {
    color: var(--brass-light);
    font-size: clamp(2.2rem, 7.4cqh, 4.2rem);
    line-height: 1.1;
  }

  .idle {
    opacity: 0.65;
  }

  .parts,
  .last {
    font-size: clamp(1.05rem, 2.7cqh, 1.5rem);
  }

  .last {
    animation: arrive 400ms var(--ease);
  }

  .farkle,
  .short,
  .overshot,
  .out,
  .problem {
    color: var(--bad);
    font-weight: 600;
  }

  .problem :global(svg) {
    vertical-align: -0.15em;
  }

  .farkle {
    animation: shudder 450ms;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 3rem 0;
    }
  }

  @keyframes shudder {
    20%,
    60% {
      translate: -0.4rem 0;
    }

    40%,
    80% {
      translate: 0.4rem 0;
    }
  }
</style>
