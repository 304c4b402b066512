<!-- @component Round by round. It scrolls within the height that its parent gives it, and follows the play. -->
<script lang="ts">
  import type { TurnResult } from '../../../shared/model/match';
  import type { MatchView } from '../../../shared/model/view';
  import { penaltyForFarkles } from '../../../shared/text/strikes';
  import { formatPoints } from '../../../shared/text/words';
  import Scroller from '../../ui/Scroller.svelte';
  import { seatColour } from '../../ui/seatColours';
  import { remarksByRound } from '../narration';
  import { isLost } from '../viewFacts';
  import SeatName from './SeatName.svelte';

  interface Props {
    view: MatchView;
    /** The index in `view.turns` to pick out. The turn in play if left out. */
    current?: number;
    /** Makes each written turn a button. It is given the index in `view.turns`. */
    oncell?: (turn: number) => void;
    /** What such a button does, such as "Correct". */
    cellAction?: string;
    /** Fills the height that it is given with ruled lines. */
    ruled?: boolean;
  }

  const { view, current, oncell, cellAction = 'Show', ruled = false }: Props = $props();

  const OUTCOMES = {
    farkle: 'Farkle',
    short: 'Short',
    overshot: 'Over',
    wins: 'Wins',
    out: 'Out',
    'sat-out': 'Sat out',
  };

  const rounds = $derived.by(() => {
    const remarks = remarksByRound(view);
    const byRound = Map.groupBy(view.turns.entries(), ([, turn]) => turn.round);
    if (view.turn && !byRound.has(view.round)) byRound.set(view.round, []);
    return [...byRound].map(([round, turns]) => ({
      round,
      playOff: (turns[0]?.[1].stage ?? view.stage) === 'play-off',
      remarks: remarks.get(round) ?? [],
      cells: view.seats.map((_, seat) => turns.find(([, turn]) => turn.seat === seat)),
    }));
  });
  const picked = $derived(
    current === undefined
      ? view.turn
        ? { round: view.round, seat: view.turn.seat }
        : view.turns.at(-1)
      : view.turns[current],
  );

  function reveal(cell: HTMLElement): void {
    const box = cell.closest('table')?.parentElement;
    box?.scrollTo(cell.offsetLeft - (box.clientWidth - cell.offsetWidth) / 2, cell.offsetTop - box.clientHeight / 2);
  }
</script>

{#snippet written(turn: TurnResult)}
  {const { outcome, points, score } = $derived(turn)}
  {const penalty = $derived(penaltyForFarkles(turn))}
  {#if outcome === 'bank'}
    <span class="points digits">{formatPoints(points)}</span>
  {:else}
    <span class={['points', outcome, { lost: isLost(outcome) }]}>
      {OUTCOMES[outcome]}{penalty > 0 ? ` ${formatPoints(-penalty)}` : ''}
    </span>
  {/if}
  <span class="running"><span class="sr-only">total</span> {formatPoints(score)}</span>
{/snippet}

<Scroller label="Score sheet" fill={ruled}>
  <table aria-label="Score sheet" class={{ ruled, narrow: view.seats.length > 3, scrolls: view.seats.length > 4 }}>
    <thead>
      <tr>
        <th class="round"><span class="sr-only">Round</span></th>
        {#each { length: view.seats.length }, seat (seat)}
          <th scope="col" style:--colour={seatColour(seat)}><div><SeatName {view} {seat} /></div></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#if view.seats.some(({ headStart }) => headStart > 0)}
        <tr>
          <th scope="row" class="round">Start</th>
          {#each view.seats as { headStart }, seat (seat)}<td class="digits">{formatPoints(headStart)}</td>{/each}
        </tr>
      {/if}
      {#each rounds as { round, playOff, cells, remarks } (round)}
        <tr>
          <th scope="row" class="round">{playOff ? 'Play-off' : round}</th>
          {#each cells as cell, seat (seat)}
            {const here = $derived(picked?.round === round && picked.seat === seat)}
            <td class={{ here }} {@attach here && reveal}>
              {#if cell && oncell}
                <button type="button" onclick={() => oncell(cell[0])}>
                  <span class="sr-only">{cellAction} {view.seats[seat]?.name}'s turn in round {round}:</span>
                  {@render written(cell[1])}
                </button>
              {:else if cell}
                {@render written(cell[1])}
              {/if}
            </td>
          {/each}
        </tr>
        {#if remarks.length > 0}
          <tr class="remarks">
            <td colspan={view.seats.length + 1}>
              {#each remarks as remark, index (index)}<p>{remark}</p>{/each}
            </td>
          </tr>
        {/if}
      {/each}
      {#if ruled}<tr class="blank" aria-hidden="true"><td colspan={view.seats.length + 1}></td></tr>{/if}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="round">Total</th>
        {#each view.seats as { score }, seat (seat)}<td class="digits">{formatPoints(score)}</td>{/each}
      </tr>
    </tfoot>
  </table>
</Scroller>

<style>
  table {
    --padding: 0.3rem 0.5rem;

    width: 100%;
    border-spacing: 0;
    line-height: 1.2;
    text-align: right;
  }

  th,
  td {
    position: relative;
    padding: var(--padding);
    border-bottom: 1px solid var(--border);
    background: var(--surface);
    white-space: nowrap;
  }

  tbody td {
    height: 2.7rem;
  }

  .ruled,
  .blank {
    height: 100%;
  }

  .blank td {
    height: auto;
    padding: 0;
    border: 0;
    background: linear-gradient(to top, var(--border) 1px, transparent 1px) 0 0 / 100% 2.7rem;
  }

  thead,
  tfoot {
    position: sticky;
    z-index: 2;
    inset-block: 0;
  }

  thead th {
    border-bottom: 2px solid var(--colour, var(--border));
    font-size: var(--text-sm);
    font-weight: 600;

    div {
      min-width: 2.6rem;
    }
  }

  tfoot :is(th, td) {
    border-block: 3px double var(--border-strong);
    border-bottom: 0;
  }

  tfoot td {
    font-size: 1.05rem;
  }

  .round {
    position: sticky;
    z-index: 1;
    left: 0;
    width: 1px;
    padding-left: 0.2rem;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 500;
    text-align: left;
    white-space: normal;
  }

  .narrow {
    --padding: 0.3rem 0.22rem;

    font-size: var(--text-sm);

    tfoot td,
    .lost {
      font-size: 0.8rem;
    }
  }

  .scrolls thead div {
    min-width: 3.6rem;
  }

  .here {
    background: var(--accent-soft);
  }

  .points,
  .running {
    display: block;
  }

  .remarks td {
    height: auto;
    padding: 0.15rem 0.2rem;
    color: var(--warn);
    font-size: var(--text-xs);
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;

    /* However long, a remark does not widen the sheet. */
    p {
      contain: inline-size;
    }
  }

  .lost {
    color: var(--bad);
    font-size: var(--text-sm);
    font-style: italic;
    white-space: normal;
  }

  .running,
  .sat-out {
    color: var(--muted);
    font-size: var(--text-xs);
  }

  td:has(button) {
    padding: 0;
  }

  button {
    width: 100%;
    padding: var(--padding);
    border: 0;
    background: none;
    text-align: inherit;
    outline-offset: -2px;

    &:hover {
      background: var(--hover);
    }
  }
</style>
