<!-- @component A match of real dice, on a guest's screen: the keypad in their own turn, and otherwise the scores. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import type { ScorerView } from '../../shared/model/scorer';
  import { formatPoints } from '../../shared/text/words';
  import HintList from '../match/coach/HintList.svelte';
  import { headline } from '../match/narration';
  import SeriesPanel from '../match/series/SeriesPanel.svelte';
  import Race from '../match/table/Race.svelte';
  import SidePanel from '../match/table/SidePanel.svelte';
  import PadRoom from '../screens/scorer/pad/PadRoom.svelte';
  import { ScorePad } from '../screens/scorer/ScorePad.svelte';
  import { lastTurnWords, stageWords } from '../screens/scorer/words';
  import { api } from '../shell/api.svelte';
  import Button from '../ui/Button.svelte';
  import { labelFaces } from '../ui/faceLabels';
  import { link } from './link.svelte';

  const { opened }: { opened: ScorerView } = $props();

  const pad = untrack(() => new ScorePad(opened));
  const { match, undo } = $derived(pad.view);

  labelFaces(() => match.profile.faces);

  $effect(() => api.match.onChanged((view) => pad.follow(view)));
  $effect(() => void (pad.hints = link.table?.hints ?? false));
</script>

{#if match.turn?.seat === match.you}
  <PadRoom {pad}>
    {#snippet side()}
      {#if pad.hint}
        <HintList hint={pad.hint} shown={3} onpick={({ decision }) => pad.do(() => pad.prepare(decision))} />
      {/if}
      <SidePanel view={match} />
    {/snippet}
  </PadRoom>
{:else}
  <div class="room" data-step={match.step}>
    <div class="layout themed">
      <Race view={match} stake={pad.stake} />
      <section class="felt inlaid stack" aria-label="The table">
        <p class="eyebrow">{stageWords(match)}</p>
        <h1>{headline(match)}</h1>
        {#if match.turn}<p class="needs">{pad.view.headline}</p>{/if}
        <p role="status">
          {pad.problem || (pad.stake > 0 ? `${formatPoints(pad.stake)} at stake` : lastTurnWords(match))}
        </p>
        {#if undo}
          <Button icon={Undo2} onclick={() => pad.do(() => pad.turnBack('undo'))}>Undo {undo}</Button>
        {/if}
      </section>
      <SeriesPanel series={link.table?.series} view={match} />
      <div class="side"><SidePanel view={match} /></div>
    </div>
  </div>
{/if}

<style>
  .room {
    height: 100%;
    overflow: hidden auto;
    container: room / size;
  }

  .layout {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    max-width: 60rem;
    min-height: 100%;
    margin-inline: auto;
    padding: 0.5rem;
  }

  .felt {
    --gap: var(--space-1);

    align-items: center;
    padding: var(--space-4);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .needs {
    color: var(--brass-light);
    font-weight: 550;
  }

  .side {
    display: flex;
    flex: 1 0 18rem;
    flex-direction: column;
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: var(--text);
    overflow: auto;
    contain: size;
  }
</style>
