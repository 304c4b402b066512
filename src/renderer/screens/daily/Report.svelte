<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { Snippet } from 'svelte';
  import type { DailyReport } from '../../../shared/model/daily';
  import { formatChance, formatPoints } from '../../../shared/text/words';
  import { api, succeeded } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import Stat from '../../ui/Stat.svelte';
  import { toast } from '../../ui/toasts.svelte';

  const { report, children }: { report: DailyReport; children: Snippet } = $props();

  /** They are drawn, since not every computer has a font for them. */
  const SQUARES: Record<string, { says: string; colour: string }> = {
    '🟩': { says: 'Played best', colour: '#78c25a' },
    '🟨': { says: 'A small cost', colour: '#f5cb4e' },
    '🟥': { says: 'A large cost', colour: '#e0503f' },
    '⬜': { says: 'Not played', colour: 'var(--ivory)' },
  };

  const { score, perfect, turns, decisions, best, counts } = $derived(report);
  const tallest = $derived(Math.max(1, ...turns.flatMap((turn) => [turn.points, turn.perfect])));
  const givenAway = $derived(Math.round(turns.reduce((sum, turn) => sum + turn.givenAway, 0)));

  async function copy(): Promise<void> {
    if (await succeeded(api.profiles.copyText({ text: report.shareText }))) toast('Copied. It gives no throw away.');
  }
</script>

<div class="figures">
  <Stat label="Your score" value={formatPoints(score)} note={counts ? undefined : 'This try does not count'} />
  <Stat label="Perfect play" value={formatPoints(perfect)} note="With the same dice" />
  <Stat
    label="Accuracy"
    value={decisions > 0 ? formatChance(best / decisions) : '–'}
    note="{best} of {decisions} choices were best"
  />
</div>
<ol class="plain-list" aria-label="The turns">
  {#each turns as { points, perfect: ideal }, index (index)}
    <li title="You {formatPoints(points)}, perfect play {formatPoints(ideal)}">
      <span class="bars" aria-hidden="true">
        <i class="own" style:height="{(100 * points) / tallest}%"></i>
        <i style:height="{(100 * ideal) / tallest}%"></i>
      </span>
      <span class="digits">{formatPoints(points)}</span>
      <span class="muted"><span class="sr-only">and perfect play </span>{formatPoints(ideal)}</span>
    </li>
  {/each}
</ol>
<p class="small">
  <i class="key own"></i> You <i class="key"></i> Perfect play.
  {#if best === decisions}You gave nothing away.
  {:else}With average luck, your choices would cost {formatPoints(givenAway)} points{score > perfect
      ? ', and the dice forgave you'
      : ''}.{/if}
</p>
<div class="shared small">
  {#each report.shareText.split('\n') as line (line)}
    <p>
      {#each line.split(/([🟩🟨🟥⬜])/u) as piece, index (index)}
        {const square = $derived(SQUARES[piece])}
        {#if square}<b role="img" aria-label={square.says} title={square.says} style:background={square.colour}
          ></b>{:else}{piece}{/if}
      {/each}
    </p>
  {/each}
</div>
<div class="row">
  <Button variant="primary" icon={Copy} onclick={copy}>Copy to share</Button>
  {@render children()}
</div>

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: var(--space-3);
  }

  .shared {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: rgb(0 0 0 / 25%);

    b {
      display: inline-block;
      width: 0.9em;
      height: 0.9em;
      margin-right: 0.15em;
      border-radius: 0.15em;
      vertical-align: -0.1em;
    }
  }

  ol {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    font-size: min(var(--text-xs), 2.2vw);
    text-align: center;
  }

  li {
    display: grid;
  }

  .bars {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 2px;
    height: clamp(3.5rem, 12vh, 8rem);
    margin-bottom: var(--space-1);
    border-bottom: 1px solid rgb(240 215 150 / 40%);
  }

  i {
    width: 30%;
    border: 1px solid var(--ivory);
    border-radius: 0.2rem 0.2rem 0 0;
    background: rgb(248 240 220 / 14%);

    &.own {
      border-color: var(--brass);
      background: linear-gradient(var(--brass-light), var(--brass));
    }
  }

  .key {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;

    & + & {
      margin-left: var(--space-2);
    }
  }
</style>
