<!-- @component The scores, as large as the window allows. Totals can be typed here too. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Maximize from '@lucide/svelte/icons/maximize';
  import { seriesPlaceOf } from '../../../../shared/model/series';
  import { describePlace } from '../../../../shared/text/seriesWords';
  import { formatPoints } from '../../../../shared/text/words';
  import { api } from '../../../shell/api.svelte';
  import { href, navigate } from '../../../shell/router.svelte';
  import { nameOf } from '../../../match/viewFacts';
  import PhonesSign from '../../../match/phones/PhonesSign.svelte';
  import { watchSeries } from '../../../match/series/series.svelte';
  import SeriesBoard from '../../../match/series/SeriesBoard.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Shortcuts from '../../../ui/input/Shortcuts.svelte';
  import { padKeys } from '../keys';
  import type { ScorePad } from '../ScorePad.svelte';
  import { lastTurnWords, stageWords } from '../words';
  import SeatTile from './SeatTile.svelte';

  const { pad, ownWindow }: { pad: ScorePad; ownWindow: boolean } = $props();
  const { match, headline } = $derived(pad.view);
  const count = $derived(match.seats.length);
  const across = $derived(count > 8 ? 3 : count > 3 ? 2 : 1);
  const series = watchSeries(() => match.id);
  const place = $derived(seriesPlaceOf(match.id));
  const keypad = $derived(href('score', match.id));

  // There are no dice to show here, so a digit is always part of a total.
  $effect(() => {
    if (pad.way !== 'total') pad.way = 'total';
  });

  function escape(): unknown {
    if (!pad.sum.empty || pad.asking) return pad.clear();
    return ownWindow ? api.scoreboard.fullScreen({ on: false }) : navigate(keypad);
  }

  const keys = $derived(padKeys(pad, { escape, f11: () => api.scoreboard.fullScreen({}) }));
</script>

<Shortcuts actions={keys} repeating={['backspace']} />

<div class="board felt" data-step={match.step}>
  <div class="layout">
    <h1 aria-live="polite" style:--letters={headline.length}>{headline}</h1>
    {#if series.value && !match.turn}
      <SeriesBoard series={series.value} />
    {:else}
      <ol
        class="plain-list"
        aria-label="Scores"
        style:--across={across}
        style:--down={Math.max(2, Math.ceil(count / across))}
      >
        {#each { length: count }, seat (seat)}<SeatTile view={match} {seat} stake={pad.stake} />{/each}
      </ol>
    {/if}
    <footer>
      <p class={['stage', { closing: match.stage !== 'open' }]}>{stageWords(match)}</p>
      {#if place && match.turn}
        <p class="series truncate">
          {place.number > 1 ? `Series: ${series.value?.headline ?? ''}` : describePlace(place)}
        </p>
      {/if}
      <p class={['truncate grow', { problem: pad.problem }]} role="status">
        {#if pad.problem}
          {pad.problem}
        {:else if pad.asking}
          {pad.asking.question.title}
          {pad.sum.empty ? 'Type the number, or N' : formatPoints(pad.sum.points)}
        {:else if match.turn?.offer && pad.sum.empty}
          {match.turn.offer.label}?
        {:else if match.turn && (pad.stake > 0 || !pad.sum.empty)}
          {nameOf(match, match.turn.seat)} has {formatPoints(pad.stake)} this turn
        {:else}
          {pad.notice || (match.stage === 'open' && match.stageReason) || lastTurnWords(match)}
        {/if}
      </p>
      <PhonesSign />
      {#if ownWindow}
        <IconButton icon={Maximize} label="Full screen" onclick={() => api.scoreboard.fullScreen({})} />
      {:else}
        <IconButton icon={ArrowLeft} label="Back to the keypad" href={keypad} />
      {/if}
    </footer>
  </div>
</div>

<style>
  .board {
    height: 100%;
    container: board / size;
    user-select: none;
  }

  .layout {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 1.5cqh;
    height: 100%;
    padding: 1.5cqh 2cqw;
  }

  h1 {
    color: var(--brass-light);
    font-size: clamp(3.5cqh, 175cqw / var(--letters), 9cqh);
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  ol {
    display: grid;
    grid-template: repeat(var(--down), minmax(0, 1fr)) / repeat(var(--across), minmax(0, 1fr));
    gap: 1.6cqh;
  }

  footer {
    display: flex;
    align-items: center;
    gap: 2cqw;
    font: 550 min(5cqh, 3.2cqw) / 1.3 var(--font-display);
  }

  .series {
    max-width: 28cqw;
    font-size: 0.6em;
  }

  .grow {
    text-align: right;
  }

  .closing {
    padding-inline: 0.6em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--on-brass);
  }

  .problem {
    padding-inline: 0.6em;
    border-radius: 1em;
    background: var(--devil);
    text-align: center;
  }
</style>
