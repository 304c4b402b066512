<!-- @component A plaque for each seat: its score, and how far that is along the way to the target. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { Snippet } from 'svelte';
  import { targetOf } from '../../../shared/model/profile';
  import type { MatchView } from '../../../shared/model/view';
  import { formatPoints } from '../../../shared/text/words';
  import Avatar from '../../ui/Avatar.svelte';
  import { seatColour } from '../../ui/seatColours';
  import SeatName from './SeatName.svelte';
  import { noteOn, turnsLeft, wayToGo } from './seatNotes';
  import Track from './Track.svelte';
  import WornToken from './WornToken.svelte';

  interface Props {
    view: MatchView;
    /** Shown as a stripe beyond the score of the seat to play. */
    stake?: number;
    /** More for a seat's plaque. */
    seatNote?: Snippet<[seat: number]>;
  }

  const { view, stake = view.turn?.stake ?? 0, seatNote }: Props = $props();
  const target = $derived(targetOf(view.profile));
  const count = $derived(view.seats.length);
  /** With no target, the leader is as far along as the match is. */
  const end = $derived.by(() => {
    const lead = Math.max(1, ...view.seats.map(({ score }, seat) => score + (seat === view.turn?.seat ? stake : 0)));
    return target ?? lead * Math.max(1, (view.profile.end.rounds ?? 1) / view.round);
  });
  const roomy = $derived(count <= 2);
  const { pits, barrel, resets } = $derived(view.profile.totals);
  const marked = $derived(barrel !== null || pits.length + resets.length > 0);
</script>

<ol
  class={['race plain-list', { crowded: count > 4, tight: !roomy, marked }]}
  style:--upright={count > 6 ? 4 : count > 4 ? 3 : count}
  aria-label={target === null ? 'The race' : `The race to ${formatPoints(target)}`}
  style:--across={count > 6 ? Math.ceil(count / 2) : count}
>
  {#each view.seats as { name, opponent, score, badge, members }, seat (seat)}
    {const playing = $derived(view.turn?.seat === seat)}
    {const won = $derived(view.winners.includes(seat))}
    {const note = $derived(noteOn(view, seat))}
    {const ways = $derived(count > 4 ? [] : [roomy || !note ? wayToGo(view, seat) : '', turnsLeft(view, seat)])}
    <li class={{ lit: playing || won }} aria-current={playing || undefined} style:--colour={seatColour(seat)}>
      <span class="token">
        <Avatar {name} {seat} {opponent} size="var(--token)" />
        {#if badge}<span class="pinned"><WornToken {view} worn={badge} size="calc(var(--token) * 0.92)" /></span>{/if}
      </span>
      <span class="name"><SeatName {view} {seat} /></span>
      <span class="score figure">
        {#if won}<Crown aria-label="Winner" role="img" />{/if}
        {formatPoints(score)}
      </span>
      <span class="track"><Track {view} {score} {end} stake={playing ? stake : 0} /></span>
      <span class="notes">
        {#each ways.filter(Boolean) as way (way)}<span>{way}</span>{/each}
        {#if note}<span class={{ danger: note.danger }}>{note.text}</span>{/if}
        {#if members.length > 0 && roomy}
          <span class="aside truncate">
            {#each members as member, index (index)}{index > 0 ? ', ' : ''}<span
                class={{ throwing: playing && member === view.turn?.member }}
              >
                {member}
              </span>{/each}
          </span>
        {/if}
        {#if badge && roomy}
          {#if badge.cancelledBy === null}
            <span class="aside worn truncate" aria-hidden="true">
              {badge.badge.name}{badge.badge.assumed ? ' (points assumed)' : ''}
            </span>
          {:else}
            <span class="danger">Badge cancelled by Defence</span>
          {/if}
        {/if}
        {@render seatNote?.(seat)}
      </span>
    </li>
  {/each}
</ol>

<style>
  .race {
    --token: 3rem;

    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(8rem, 100% / var(--across) - var(--space-2)), 1fr));
    gap: var(--space-2);
  }

  li {
    position: relative;
    display: grid;
    grid-template: 'token name score' auto 'token track track' auto 'token notes notes' 1fr / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.15rem 0.65rem;
    padding: 0.4rem 0.8rem 0.35rem 0.65rem;
    border: 1px solid var(--border);
    border-radius: 0.75rem;
    background: var(--bg);
    box-shadow: 0 2px 4px rgb(0 0 0 / 30%);
    color: var(--text);
  }

  .lit {
    border-color: var(--brass);
    background: var(--raised);
    box-shadow:
      0 0 0 0.14rem var(--brass),
      0 2px 8px rgb(0 0 0 / 40%);
  }

  .token {
    display: flex;
    grid-area: token;
    align-items: center;
  }

  .pinned {
    display: flex;
    margin-inline: calc(var(--token) * -0.18) 0.15rem;
  }

  .aside {
    flex: 1 1 0;
    text-align: right;
  }

  .throwing {
    color: var(--text);
    font-weight: 700;
  }

  .name {
    grid-area: name;
    font-weight: 600;
  }

  .score {
    display: flex;
    grid-area: score;
    align-items: center;
    gap: 0.2em;
    font-size: 1.6rem;
    line-height: 1.15;

    :global(svg) {
      color: var(--accent);
      font-size: 0.7em;
    }
  }

  .track {
    grid-area: track;
    height: 0.45rem;
    margin-bottom: 0.1rem;
  }

  .marked .track {
    margin-block: 0.2rem 0.3rem;
  }

  .notes {
    display: flex;
    flex-wrap: wrap;
    grid-area: notes;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-3);
    color: var(--muted);
    font-size: var(--text-xs);
  }

  .danger {
    color: var(--bad);
    font-weight: 700;
  }

  @media (width < 1100px) {
    .race {
      --token: 2.3rem;
    }

    .score {
      font-size: 1.35rem;
    }
  }

  /* The score gets a line of its own before a name is cut to a few letters. */
  @media (width < 1250px) {
    .race.tight:not(.crowded) li {
      grid-template: 'token name name' auto 'token score notes' auto 'track track track' 1fr / auto auto minmax(0, 1fr);
      column-gap: 0.5rem;

      .notes {
        justify-content: end;
        line-height: 1.2;
        text-align: right;
        text-wrap: balance;
      }
    }
  }

  .race.crowded {
    --token: 1.9rem;

    li {
      grid-template: 'token name' 'token score' 'track track' 'notes notes' 1fr / auto minmax(0, 1fr);
      gap: 0.05rem 0.45rem;
      padding: 0.25rem 0.5rem;
    }

    .name {
      font-size: 0.8rem;
      line-height: 1.2;
    }

    .score {
      font-size: 1.1rem;
    }

    .track {
      height: 0.3rem;
    }
  }

  @media (width < 640px) {
    .race {
      --token: 1.6rem;
    }

    .worn {
      display: none;
    }

    .race:not(.crowded) li {
      grid-template: 'token name' 'token score' 'track track' 'notes notes' 1fr / auto minmax(0, 1fr);
    }
  }

  /* On a phone every score stays in sight, above the dice. */
  @container room (width < 32rem) and (orientation: portrait) {
    .race {
      grid-template-columns: repeat(var(--upright), minmax(0, 1fr));
      gap: 0.3rem;
    }

    .race.race.tight.tight li {
      grid-template: 'name' 'score' 'track' 'notes' 1fr / minmax(0, 1fr);
      gap: 0;
      padding: 0.15rem 0.4rem 0.25rem;
      border-radius: var(--radius);

      .name {
        font-size: 0.8rem;
        line-height: 1.2;
      }

      .score {
        font-size: 1.05rem;
      }

      .track {
        height: 0.2rem;
      }

      .notes {
        justify-content: start;
        font-size: 0.7rem;
        text-align: left;
      }
    }

    .tight .token > :global(:first-child),
    .crowded .notes {
      display: none;
    }

    .tight .token {
      --token: 1.3rem;

      grid-area: score;
      justify-self: end;
    }
  }
</style>
