<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { MatchView } from '../../../../shared/model/view';
  import { formatPoints } from '../../../../shared/text/words';
  import { describeLastTurn, headline, stageNote } from '../../narration';

  const { view, level }: { view: MatchView; level: 1 | 2 } = $props();

  const stage = $derived(stageNote(view));
  const note = $derived.by(() => {
    if (view.lastTurn) return describeLastTurn(view);
    const minimum = view.turn?.minimum ?? 0;
    return minimum > 1 ? `This turn must bank ${formatPoints(minimum)} or more` : '';
  });
</script>

<div class="heading">
  <svelte:element this={`h${level}`} class="title">{headline(view)}</svelte:element>
  {#if stage}
    <p class="stage"><Flag />{stage}</p>
  {:else}
    <p class="round">Round {view.round} · to {formatPoints(view.profile.end.target)}</p>
  {/if}
  <p class="note" data-testid="note">{[note, view.turn && view.stageReason].filter(Boolean).join('. ')}</p>
</div>

<style>
  .heading {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0 var(--space-3);
    padding-inline: 0.2rem;
  }

  .note {
    grid-column: 1 / -1;
    min-height: 1.45em;
  }

  .title {
    font-size: clamp(1.3rem, 2.5cqw, 1.75rem);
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

    .note {
      font-size: var(--text-sm);
    }
  }
</style>
