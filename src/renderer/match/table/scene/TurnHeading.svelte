<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { MatchView } from '../../../../shared/model/view';
  import { formatPoints } from '../../../../shared/text/words';
  import { describeResult, headline, stageNote } from '../../narration';

  const { view, level }: { view: MatchView; level: 1 | 2 } = $props();

  const stage = $derived(stageNote(view));
  const note = $derived.by(() => {
    if (view.lastTurn) return describeResult(view, view.lastTurn.result);
    const minimum = view.turn?.minimum ?? 0;
    return minimum > 1 ? `This turn must bank ${formatPoints(minimum)} or more` : '';
  });
</script>

<div class="heading">
  <div class="turn">
    <svelte:element this={`h${level}`} class="title truncate">{headline(view)}</svelte:element>
    <p class="truncate">{note}</p>
  </div>
  {#if stage}
    <p class="stage"><Flag />{stage}</p>
  {:else}
    <p class="round">Round {view.round} · to {formatPoints(view.profile.end.target)}</p>
  {/if}
</div>

<style>
  .heading {
    display: flex;
    align-items: start;
    gap: var(--space-3);
    padding-inline: 0.2rem;
  }

  .turn {
    flex: 1;
    min-width: 0;

    p {
      height: 1.45em;
    }
  }

  .title {
    font-size: 1.75rem;
    text-shadow: 0 2px 2px rgb(0 0 0 / 35%);
  }

  .round,
  .stage {
    margin-top: 0.25rem;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .stage {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.3em 0.8em;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--devil);
    color: #fff;
  }

  @container room (width < 50rem) {
    .title {
      font-size: 1.25rem;
    }

    .turn p {
      font-size: var(--text-sm);
    }
  }
</style>
