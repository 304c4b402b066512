<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Dices from '@lucide/svelte/icons/dices';
  import { targetOf } from '../../../../shared/model/profile';
  import type { MatchView } from '../../../../shared/model/view';
  import { formatPoints } from '../../../../shared/text/words';
  import SeatName from '../../../match/table/SeatName.svelte';
  import { noteOn, wentOut } from '../../../match/table/seatNotes';
  import WornToken from '../../../match/table/WornToken.svelte';
  import { seatColour } from '../../../ui/seatColours';

  interface Props {
    view: MatchView;
    seat: number;
    /** The points of the turn in play. */
    stake: number;
  }

  const { view, seat, stake }: Props = $props();
  const { score = 0, resigned, contending, badge: worn } = $derived({ ...view.seats[seat] });
  const playing = $derived(view.turn?.seat === seat);
  const best = $derived(Math.max(...view.seats.flatMap((other) => (other.contending ? other.score : []))));
  const won = $derived(view.winners.includes(seat));
  const leads = $derived(won || (contending && score === best && score > 0));
  const figure = $derived(formatPoints(score));
  /** With no target, the bars measure against the leader. */
  const goal = $derived(targetOf(view.profile) ?? Math.max(1, best, playing ? score + stake : 0));
  const share = (points: number): string => `${100 * Math.min(1, Math.max(0, points / goal))}%`;
  const note = $derived(noteOn(view, seat));
  const urgent = $derived(note?.danger || view.seats[seat]?.barrelTries !== null);
  const remarks = $derived([playing && view.turn?.member, urgent && note?.text].filter(Boolean));
</script>

<li class={{ lit: playing || won }} aria-current={playing || undefined} style:--colour={seatColour(seat)}>
  <div class="tile" style:--digits={Math.max(6, figure.length)}>
    <span class="name"><SeatName {view} {seat} /></span>
    <span class="marks">
      {#if playing}<Dices role="img" aria-label="To throw" />{/if}
      {#if leads}<Crown role="img" aria-label={won ? 'Winner' : 'In the lead'} />{/if}
      {#if worn}<WornToken {view} {worn} size="1em" />{/if}
      {#if resigned && !wentOut(view, seat)}left{:else if resigned || (view.turn && !contending)}out{:else if remarks.length > 0}
        <small>
          {#each remarks as remark, index (index)}<span>{remark}</span>{/each}
        </small>{/if}
    </span>
    {#key score}<span class="score digits">{figure}</span>{/key}
    <span class="track">
      <span class="stake" style:width={share(score + (playing ? stake : 0))}></span>
      <span style:width={share(score)}></span>
    </span>
  </div>
</li>

<style>
  li {
    overflow: hidden;
    border-radius: 2cqh;
    background: var(--bg);
    box-shadow: 0 0.4cqh 1cqh rgb(0 0 0 / 45%);
    color: var(--ivory);
    container-type: size;

    --mark: var(--brass-light);
  }

  .lit {
    background: var(--brass-light);
    color: var(--on-brass);
    color-scheme: light;

    --mark: var(--on-brass);
  }

  .tile {
    display: grid;
    grid-template: 'name name' auto 'marks score' minmax(0, 1fr) 'track track' 6cqh / auto minmax(0, 1fr);
    align-items: center;
    height: 100%;
    padding: 2cqh 3cqw 6cqh;
  }

  .name {
    grid-area: name;
    font-size: min(31cqh, 13cqw);
    font-weight: 650;
    line-height: 1.2;
  }

  .marks {
    display: flex;
    grid-area: marks;
    align-items: center;
    gap: 0.2em;
    color: var(--mark);
    font-size: min(27cqh, 10cqw);
  }

  small {
    display: grid;
    max-width: 9em;
    max-height: 3.3em;
    overflow: hidden;
    overflow-wrap: anywhere;
    font-size: 0.5em;
    font-weight: 650;
    line-height: 1.1;
  }

  .score {
    grid-area: score;
    font-size: min(52cqh, 110cqw / var(--digits));
    margin-top: -8cqh;
    line-height: 0.85;
    text-align: right;
    transform-origin: right;
    animation: swell 500ms var(--ease);
  }

  .track {
    display: grid;
    grid-area: track;
    height: 100%;
    overflow: hidden;
    border-radius: 3cqh;
    background: color-mix(in srgb, currentcolor, transparent 85%);

    span {
      grid-area: 1 / 1;
      background: var(--colour);
      transition: width 500ms var(--ease);
    }

    .stake {
      opacity: 0.4;
    }
  }

  @container (aspect-ratio > 4.5) {
    .tile {
      grid-template: 'name marks score' minmax(0, 1fr) 'track track track' 6cqh / minmax(0, 1fr) auto auto;
      column-gap: 2cqw;
    }

    .name {
      font-size: min(46cqh, 9cqw);
    }

    .score {
      font-size: min(72cqh, 70cqw / var(--digits));
    }
  }

  @keyframes swell {
    from {
      scale: 1.15;
    }
  }
</style>
