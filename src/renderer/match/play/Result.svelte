<!-- @component The card that lies over the dice once the match is over. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import type { MatchView } from '../../../shared/model/view';
  import { counted, formatPoints } from '../../../shared/text/words';
  import Unmasked from '../dice/Unmasked.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import DiceRow from '../../ui/DiceRow.svelte';
  import { headline } from '../narration';
  import SeatName from '../table/SeatName.svelte';
  import { wentOut } from '../table/seatNotes';
  import { facesOf, thrownDice } from '../viewFacts';

  const { view, children }: { view: MatchView; children: Snippet } = $props();

  const PODIUM = 3;

  const ranked = $derived(
    view.seats
      .map((seat, index) => ({ ...seat, index }))
      .sort(
        (a, b) =>
          Number(b.contending) - Number(a.contending) || Number(a.resigned) - Number(b.resigned) || b.score - a.score,
      )
      .slice(0, PODIUM),
  );
  const playedOff = $derived(view.turns.some(({ stage }) => stage === 'play-off'));
  const best = $derived(view.turns.reduce((most, { points }) => Math.max(most, points), 0));
</script>

<section class="result themed" aria-label="Result">
  {#if !view.lastTurn?.specialRule}<span class="medal"><Trophy /></span>{/if}
  <p class="title figure">{headline(view)}</p>
  <p class="muted small">
    {counted(view.turns.at(-1)?.round ?? 0, 'round')}{best > 0 ? ` · best turn ${formatPoints(best)}` : ''}
  </p>
  {#if view.stageReason}<p class="small">{playedOff ? 'Decided in a play-off: ' : ''}{view.stageReason}</p>{/if}
  {#if view.lastTurn?.specialRule}
    <p class="thrown"><DiceRow faces={facesOf(view.lastTurn, thrownDice(view.lastTurn))} /></p>
    <p class="small">{view.lastTurn.specialRule}</p>
  {/if}
  <Unmasked {view} />
  <ol class="plain-list">
    {#each ranked as { name, opponent, score, resigned, index } (index)}
      <li>
        <Avatar {name} seat={index} {opponent} size="1.6rem" />
        <span class="grow"><SeatName {view} seat={index} /></span>
        {#if resigned}<span class="muted small">{wentOut(view, index) ? 'out' : 'resigned'}</span>{/if}
        <span class="digits">{formatPoints(score)}</span>
      </li>
    {/each}
  </ol>
  <div class="row">{@render children()}</div>
</section>

<style>
  .result {
    position: absolute;
    z-index: 2;
    top: 50%;
    left: 50%;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    width: min(28rem, 100%);
    max-height: calc(100% + 2rem);
    padding: 1.2rem 1.5rem;
    overflow: auto;
    border: 2px solid var(--brass);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: 0 1rem 2.5rem rgb(0 0 0 / 55%);
    color: var(--text);
    text-align: center;
    translate: -50% calc(-50% - 1rem);
    animation: appear 450ms 350ms var(--ease) backwards;
  }

  .medal {
    display: grid;
    flex: none;
    align-self: center;
    place-items: center;
    width: 3.4rem;
    height: 3.4rem;
    border-radius: 50%;
    background: linear-gradient(var(--brass-light), var(--brass));
    box-shadow: 0 0 0 0.3rem var(--accent-soft);
    color: var(--on-brass);
    font-size: 1.5rem;
  }

  .title {
    font-size: 1.9rem;
    line-height: 1.25;
  }

  .thrown {
    margin-block: var(--space-1);
  }

  ol {
    margin-block: var(--space-2);
    text-align: left;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: 0.3rem;
    border-top: 1px solid var(--border);
  }

  .row {
    justify-content: center;
  }

  @container (height < 22rem) {
    .medal,
    ol {
      display: none;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
      scale: 0.85;
    }
  }
</style>
