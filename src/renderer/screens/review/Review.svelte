<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import { untrack } from 'svelte';
  import type { Timeline } from '../../../shared/model/review';
  import { counted } from '../../../shared/text/words';
  import SolveOffer from '../../match/perfectPlay/SolveOffer.svelte';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import { labelFaces } from '../../ui/faceLabels';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';
  import Account from './Account.svelte';
  import Decisions from './Decisions.svelte';
  import Fortunes from './Fortunes.svelte';
  import Players from './Players.svelte';
  import { reviewing } from './reviewing.svelte';
  import { puzzlesOf } from './slips';
  import Unavailable from './Unavailable.svelte';

  const { id }: { id: string } = $props();

  const loaded = reviewing(untrack(() => id));
  const { timeline, review, progress, problem } = $derived(loaded);
  labelFaces(() => timeline?.end.profile.faces);

  function subtitleOf({ end, startedAt }: Timeline): string {
    const day = new Date(startedAt).toLocaleDateString(navigator.language, { dateStyle: 'long' });
    return `${end.profile.name} · ${day}${end.stage === 'over' ? '' : ' · unfinished'}`;
  }
</script>

{#if timeline && review}
  <Page title="Review" subtitle={subtitleOf(timeline)} back={{ href: href('history'), label: 'Back to the history' }}>
    {#snippet actions()}
      <Button icon={Play} href={href('replay', id)}>Replay</Button>
      {#if puzzlesOf(review).length > 0}
        <Button variant="primary" icon={Puzzle} href={href('retry', id)}>Try again</Button>
      {/if}
    {/snippet}

    <section class="felt verdict" aria-label="Luck and skill">
      <div class="stack">
        <div class="row">
          <p class="figure sentence" data-testid="verdict">{review.verdict}</p>
          {#if !review.exact}<EstimateBadge />{/if}
        </div>
        {#if progress !== null}
          <p class="small">These are estimates. The exact figures follow once the rules are solved.</p>
          <ProgressBar label="Solving the rules" value={progress} />
        {:else if !review.exact}
          <SolveOffer of={{ id }} />
        {/if}
        {#if review.players.length === 2}<Account {review} />{/if}
      </div>
    </section>

    {#if review.turnsLeftOut > 0}
      <Notice tone="info">
        {counted(review.turnsLeftOut, 'turn was', 'turns were')} entered by total, and left out: only turns entered throw
        by throw can be judged.
      </Notice>
    {/if}

    <Fortunes {review} {id} />
    <Players {review} match={timeline.end} />
    <Decisions {review} {id} />
  </Page>
{:else}
  <Unavailable title="Review" {problem} />
{/if}

<style>
  .verdict {
    padding: var(--space-5);
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);

    > div {
      --gap: var(--space-4);
    }
  }

  .sentence {
    min-width: 0;
    font-size: var(--text-2xl);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
