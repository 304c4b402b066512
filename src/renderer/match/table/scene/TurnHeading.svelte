<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { MatchView } from '../../../../shared/model/view';
  import { describeLastTurn, describeTurnSoFar, headline, roundNote, stageNote } from '../../narration';
  import { badgeState } from '../seatNotes';

  const { view, level }: { view: MatchView; level: 1 | 2 } = $props();

  const stage = $derived(stageNote(view));
  const note = $derived.by(() => {
    const { turn, lastTurn, stageReason } = view;
    const deed = lastTurn ? describeLastTurn(view) : turn && describeTurnSoFar(view, turn);
    return [deed, turn && stageReason, turn?.specialRule].filter(Boolean).join('. ');
  });
  const reminders = $derived.by(() => {
    if (!view.turn) return [];
    const { badge, stuck } = view.seats[view.turn.seat] ?? {};
    const cancelled = badge && badge.cancelledBy !== null && view.round === 1;
    return [
      ...view.turn.reminders,
      ...(cancelled ? [`${badge.badge.name}. ${badgeState(view, badge)}`] : []),
      ...(stuck ? ['No turn can reach the target from this score'] : []),
    ];
  });
</script>

<div class="heading">
  <svelte:element this={`h${level}`} class="title">{headline(view)}</svelte:element>
  {#if stage}
    <p class="stage"><Flag />{stage}</p>
  {:else}
    <p class={['round', { stage: view.turn && view.round === view.profile.end.rounds }]}>{roundNote(view)}</p>
  {/if}
  <p class="note" data-testid="note">
    {#if note}<span>{note}</span>{/if}
    {#each reminders as reminder (reminder)}<span class="reminder">{reminder}</span>{/each}
  </p>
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
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.1rem var(--space-2);
    min-height: 1.45em;
  }

  .reminder {
    padding-inline: 0.65em;
    border-radius: 1em;
    background: rgb(0 0 0 / 32%);
    color: var(--brass-light);
    font-size: var(--text-sm);
    font-weight: 600;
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
