<!-- @component Beside the keypad: the scoreboard, the players, and the score sheet with its corrections. -->
<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import Coffee from '@lucide/svelte/icons/coffee';
  import Diff from '@lucide/svelte/icons/diff';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Maximize from '@lucide/svelte/icons/maximize';
  import Printer from '@lucide/svelte/icons/printer';
  import Users from '@lucide/svelte/icons/users';
  import { counted } from '../../../../shared/text/words';
  import HintList from '../../../match/coach/HintList.svelte';
  import SolveOffer from '../../../match/perfectPlay/SolveOffer.svelte';
  import InviteButton from '../../../match/phones/InviteButton.svelte';
  import { watchSeries } from '../../../match/series/series.svelte';
  import SeriesPanel from '../../../match/series/SeriesPanel.svelte';
  import { api, succeeded } from '../../../shell/api.svelte';
  import { href } from '../../../shell/router.svelte';
  import SidePanel from '../../../match/table/SidePanel.svelte';
  import Button from '../../../ui/Button.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Scroller from '../../../ui/Scroller.svelte';
  import type { ScorePad } from '../ScorePad.svelte';

  interface Props {
    pad: ScorePad;
    /** A number is a turn to correct. */
    onopen: (dialog: 'players' | 'adjust' | 'keys' | number) => void;
  }

  const { pad, onopen }: Props = $props();
  const { match, corrections, hand } = $derived(pad.view);
  const series = watchSeries(() => match.id);
</script>

<div class="title">
  <h2 class="truncate grow" title={match.profile.name}>{match.profile.name}</h2>
  <IconButton size="small" icon={Printer} label="Print or save the sheet" href={href('score-sheet', match.id)} />
  <IconButton size="small" icon={Keyboard} label="Keys" onclick={() => onopen('keys')} />
</div>
<div class="tools">
  <Button size="small" icon={Maximize} href={href('scoreboard', match.id)}>Scoreboard</Button>
  <Button
    size="small"
    icon={AppWindow}
    title="The scoreboard in a second window"
    onclick={() => succeeded(api.scoreboard.openWindow({ id: match.id }))}
  >
    In a window
  </Button>
  {#if match.turn}
    <Button size="small" icon={Coffee} onclick={() => pad.do(() => pad.enter({ type: 'sit-out' }))}>Sit out</Button>
    <Button size="small" icon={Users} onclick={() => onopen('players')}>Join or leave</Button>
    <Button size="small" icon={Diff} title="Add or take points" onclick={() => onopen('adjust')}>Adjust</Button>
    <InviteButton view={match} />
  {/if}
</div>

<SeriesPanel series={series.value} view={match} link={href('series', match.id)} />

{#if pad.hint}
  <section aria-label="Hint" data-hands-back>
    <HintList hint={pad.hint} shown={3} onpick={({ decision }) => pad.do(() => pad.prepare(decision))} />
    <SolveOffer of={{ id: match.id }} />
  </section>
{/if}

<SidePanel view={match} oncell={onopen} cellAction="Correct" />

{#if corrections.length > 0}
  <details class="small">
    <summary>{counted(corrections.length, 'correction')}</summary>
    <Scroller label="Corrections" maxHeight="6rem">
      <ul class="plain-list muted">
        {#each corrections as { text }, index (index)}<li>{text}</li>{/each}
      </ul>
    </Scroller>
  </details>
{/if}
<p class="note muted">
  {#if match.turns.length > 0}Tap a turn to correct it.{/if}
  {#if hand && (pad.way !== 'thrown' || !hand.seen)}
    Hints, the review and the fairness check need all the dice of a turn.
  {:else if hand}
    Enter the faces of a Farkle too, or the review will think these dice lucky.
  {/if}
</p>

<style>
  .title {
    display: flex;
    align-items: center;
  }

  .tools {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1);
  }

  h2 {
    font-size: var(--text-lg);
  }

  .note {
    font-size: var(--text-xs);
  }

  li {
    overflow-wrap: anywhere;
  }
</style>
