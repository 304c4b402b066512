<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import { untrack } from 'svelte';
  import type { ReplayPoint } from '../../../shared/model/review';
  import { href } from '../../shell/routes';
  import ScoreSheet from '../../match/table/ScoreSheet.svelte';
  import TableScene from '../../match/table/TableScene.svelte';
  import Button from '../../ui/Button.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import Caption from './Caption.svelte';
  import { frameAt } from './frames.svelte';
  import GradeBadge from './GradeBadge.svelte';
  import RaceChart from './RaceChart.svelte';
  import { reviewing } from './reviewing.svelte';
  import Transport from './Transport.svelte';
  import Unavailable from './Unavailable.svelte';

  const { id, at = '0' }: { id: string; at?: string } = $props();

  const PLAYING_PAUSE_MS = 1500;

  let sought = $state(untrack(() => Math.max(0, Math.floor(Number(at)) || 0)));
  let playing = $state(false);
  /** A jump does not tumble the dice. */
  let jumped = $state(true);

  const loaded = reviewing(untrack(() => id));
  const { timeline, review, problem } = $derived(loaded);
  const last = $derived((timeline?.captions.length ?? 1) - 1);
  const position = $derived(Math.min(sought, last));
  const frame = frameAt(
    untrack(() => id),
    () => timeline && position,
  );
  const slip = $derived(review?.slips.find((each) => each.position === frame.view?.step));

  function seek(to: ReplayPoint): void {
    jumped = to !== position + 1;
    playing = false;
    sought = to;
  }

  function toggle(): void {
    if (position === last) seek(0);
    playing = !playing;
  }

  $effect(() => {
    if (position === last) playing = false;
    if (!playing) return;
    const next = position + 1;
    const timer = setTimeout(() => ([jumped, sought] = [false, next]), PLAYING_PAUSE_MS * (slip ? 3 : 1));
    return (): void => clearTimeout(timer);
  });
</script>

{#if timeline && frame.view}
  {const { step, turns, lastTurn } = $derived(frame.view)}
  <TableScene
    view={frame.view}
    still={jumped}
    selection={slip?.made.dice}
    aiming={slip?.made.decision.type === 'change'}
    suggested={slip?.best.dice}
  >
    {#snippet caption()}
      <Caption>
        {#if slip && review}
          <p class="row">
            <GradeBadge choice={slip.made} unit={review.unit} />
            {#if !review.exact}<EstimateBadge />{/if}
            {slip.fault ?? 'Played'}: {slip.made.text}.
          </p>
          <p><strong>Better:</strong> {slip.reason}</p>
        {:else}
          <p>{timeline.captions[step]}</p>
        {/if}
      </Caption>
    {/snippet}
    {#snippet controls()}
      <Transport {timeline} {position} {playing} onseek={seek} ontoggle={toggle} />
    {/snippet}
    {#snippet side()}
      <div class="row">
        <h2 class="truncate grow" title={timeline.end.profile.name}>Replay: {timeline.end.profile.name}</h2>
        <Button size="small" icon={ChartLine} href={href('review', id)}>Review</Button>
      </div>
      <RaceChart {timeline} {position} onseek={seek} />
      <ScoreSheet
        view={timeline.end}
        current={turns.length - (lastTurn ? 1 : 0)}
        ruled
        cellAction="Go to"
        oncell={(turn) => seek(timeline.turnEnds[turn] ?? 0)}
      />
    {/snippet}
  </TableScene>
{:else}
  <Unavailable title="Replay" problem={timeline ? undefined : problem} />
{/if}

<style>
  h2 {
    font-size: var(--text-lg);
  }
</style>
