<!-- @component The table as it is being laid. It repeats what the form says, so screen readers skip it. -->
<script lang="ts">
  import { defaultDice } from '../../../shared/model/dice';
  import { targetOf, type Profile } from '../../../shared/model/profile';
  import { counted, formatPoints } from '../../../shared/text/words';
  import Avatar from '../../ui/Avatar.svelte';
  import BadgeToken from '../../ui/BadgeToken.svelte';
  import Die from '../../ui/Die.svelte';
  import type { MatchDraft } from './MatchDraft.svelte';

  const { draft, profile }: { draft: MatchDraft; profile: Profile } = $props();

  const FACES = [5, 1, 3, 6, 1, 4, 2, 5, 6, 1] as const;
  const TURNS = [-14, 9, -4, 17, -9, 6, -18, 12, -6, 15];

  const goal = $derived.by(() => {
    const target = targetOf(profile);
    if (target === null) return `The best of ${counted(profile.end.rounds ?? 0, 'round')}`;
    return `${draft.table ? `The ${draft.table.name}’s table, to` : 'Playing to'} ${formatPoints(target)}`;
  });
  const half = $derived(Math.ceil(draft.seats.length / 2));
  const size = $derived(draft.seats.length > 6 ? '2.4rem' : draft.seats.length > 4 ? '3.4rem' : '4.6rem');
</script>

{#snippet side(from: number, to: number)}
  <div class="side">
    {#each draft.seats.slice(from, to) as seat, index (seat)}
      <div class="seat">
        <Avatar name={seat.name} seat={from + index} opponent={seat.opponent} {size} />
        {#if seat.badge && profile.badges}<span class="worn">
            <BadgeToken badge={seat.badge} size="calc({size} * 0.55)" />
          </span>{/if}
        <strong class="truncate">{seat.name}</strong>
        {#if seat.headStart}<span class="muted small">from {formatPoints(seat.headStart)}</span>{/if}
      </div>
    {/each}
  </div>
{/snippet}

<div class="framed wood" aria-hidden="true">
  <div class="felt inlaid">
    {@render side(0, half)}
    <div class="middle">
      <p class="name figure truncate">{profile.name}</p>
      <div class="dice">
        {#each defaultDice(profile) as { head }, place (place)}
          <span style:--turn="{TURNS[place]}deg">
            <Die face={head ? 'D' : (FACES[place] ?? 1)} size={profile.dice > 7 ? '1.9rem' : '3rem'} decorative />
          </span>
        {/each}
      </div>
      <p class="goal figure">{goal}</p>
    </div>
    {@render side(half, draft.seats.length)}
  </div>
</div>

<style>
  .framed {
    min-height: min(50vh - 14rem, 18rem);

    /* In a small window the form needs the room. */
    @media (width < 1100px) or (height < 740px) {
      display: none;
    }
  }

  .felt {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 28rem) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-3) var(--space-5);
  }

  .side {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2) 0;
  }

  .seat,
  .middle {
    display: grid;
    justify-items: center;
    gap: 0.15rem;

    .truncate {
      max-width: 100%;
    }
  }

  .seat {
    position: relative;
    flex: 1 0 33%;
    align-content: start;
    min-width: 0;
    padding-inline: var(--space-1);

    :global(.avatar) {
      box-shadow:
        0 0 0 0.15rem var(--brass),
        0 0.3rem 0.6rem rgb(0 0 0 / 50%);
    }

    strong {
      margin-top: var(--space-1);
    }
  }

  .worn {
    position: absolute;
    top: 0;
    left: 50%;
    translate: 35% -10%;
  }

  .name {
    color: var(--brass-light);
    font-size: var(--text-xl);
  }

  .dice {
    display: flex;
    gap: 0.9rem;
    margin-block: var(--space-2) var(--space-3);

    span {
      --depth: 13;

      display: flex;
      border-radius: 19%;
      box-shadow: 0 0.6rem 0.5rem rgb(0 0 0 / 45%);
      rotate: var(--turn);
    }
  }

  .goal {
    font-size: var(--text-lg);
  }
</style>
