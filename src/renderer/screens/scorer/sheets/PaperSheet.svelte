<!-- @component The score sheet as it is printed. -->
<script lang="ts">
  import type { TurnResult } from '../../../../shared/model/match';
  import type { ScorerView } from '../../../../shared/model/scorer';
  import { penaltyForFarkles } from '../../../../shared/text/strikes';
  import { formatPoints, listed } from '../../../../shared/text/words';
  import { remarksByRound } from '../../../match/narration';
  import { nameOf } from '../../../match/viewFacts';
  import { formatDate } from '../../../ui/dates';
  import { turnWritten } from '../words';

  const { view }: { view: ScorerView } = $props();
  const { match, corrections } = $derived(view);

  /** A match that goes on gets empty rows, to be filled in by hand. */
  const LEAST_ROWS = 16;

  /** About as many letters as fit across the page's columns. */
  const LETTERS_ACROSS = 72;

  const heads = $derived(
    match.seats.map((_, seat, { length }) => nameOf(match, seat, Math.floor(LETTERS_ACROSS / length))),
  );
  const shortened = $derived(
    match.seats.flatMap(({ name }, seat) => (heads[seat] === name ? [] : `${heads[seat]} is ${name}`)),
  );
  const played = $derived(Map.groupBy(match.turns, ({ round }) => round));
  const remarked = $derived(remarksByRound(match));
  const toFill = $derived(Math.max(match.round, match.profile.end.rounds ?? Math.max(LEAST_ROWS, match.round + 2)));
  const rows = $derived(
    match.turn ? toFill : Math.max(...[match.turns, match.adjustments].map((list) => list.at(-1)?.round ?? 0)),
  );
  const key = $derived([
    ...shortened,
    ...match.seats.flatMap(({ members }, seat) => (members.length > 0 ? `${heads[seat]}: ${listed(members)}` : [])),
    ...match.seats.flatMap(({ badge }, seat) => (badge ? `${heads[seat]} wears ${badge.badge.name}` : [])),
  ]);

  function wasCorrected({ seat, round }: TurnResult): boolean {
    return corrections.some((correction) => correction.seat === seat && correction.round === round);
  }

  function written(turn: TurnResult): string {
    const penalty = penaltyForFarkles(turn);
    return `${turnWritten(turn)}${penalty > 0 ? ` ${formatPoints(-penalty)}` : ''}`;
  }
</script>

<article class={['paper stack', { crowded: match.seats.length > 7 }]}>
  <header>
    <p class="eyebrow">Farkle · {formatDate(view.startedAt)}</p>
    <h2>{match.turn ? match.profile.name : view.headline}</h2>
    <p class="muted small">{match.turn ? '' : `${match.profile.name} · `}{match.card.summary}</p>
  </header>
  <table aria-label="Score sheet">
    <thead>
      <tr>
        <th class="round" scope="col">Round</th>
        {#each match.seats as { resigned }, seat (seat)}
          <th scope="col">
            {heads[seat]}{#if resigned}<small>left</small>{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#if match.seats.some(({ headStart }) => headStart > 0)}
        <tr>
          <th class="round" scope="row">Start</th>
          {#each match.seats as { headStart }, seat (seat)}<td>{formatPoints(headStart)}</td>{/each}
        </tr>
      {/if}
      {#each { length: rows }, row (row)}
        {const turns = $derived(played.get(row + 1) ?? [])}
        <tr>
          <th class="round" scope="row">
            {row + 1}{#if turns.some(({ stage }) => stage === 'play-off')}<small>play-off</small>{/if}
          </th>
          {#each { length: match.seats.length }, seat (seat)}
            {const turn = $derived(turns.find((theirs) => theirs.seat === seat))}
            <td class={turn?.outcome}>
              {#if turn}{written(turn)}{wasCorrected(turn) ? '*' : ''}<small>{formatPoints(turn.score)}</small>{/if}
            </td>
          {/each}
        </tr>
        {const remarks = $derived(remarked.get(row + 1) ?? [])}
        {#if remarks.length > 0}
          <tr><td class="remarks" colspan={match.seats.length + 1}>{remarks.join(' · ')}</td></tr>
        {/if}
      {/each}
      <tr class="totals digits">
        <th class="round" scope="row">Total</th>
        {#each match.seats as { score }, seat (seat)}
          <td>
            {#if match.turns.length > 0}{formatPoints(score)}{/if}
            {#if match.winners.includes(seat)}<small>winner</small>{/if}
          </td>
        {/each}
      </tr>
    </tbody>
  </table>
  {#if key.length > 0}<p class="muted small">{key.join(' · ')}</p>{/if}
  {#if corrections.length > 0}
    <ul class="plain-list muted small">
      {#each corrections as { text }, index (index)}<li>* {text}</li>{/each}
    </ul>
  {/if}
</article>

<style>
  article {
    min-width: 34rem;
    max-width: 54rem;
    margin-inline: auto;
    padding: var(--space-6);
    border-radius: var(--radius-sm);
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-2xl);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    table-layout: fixed;
    text-align: right;
  }

  .crowded {
    min-width: 50rem;

    table {
      font-size: var(--text-xs);
    }
  }

  tr {
    break-inside: avoid;
  }

  th,
  td {
    height: 2.7rem;
    padding: 0.15em 0.4em;
    border: 1px solid var(--border-strong);
  }

  thead,
  .totals {
    border-block: 2px solid var(--text);
  }

  .remarks {
    height: auto;
    color: var(--muted);
    font-size: 0.8em;
  }

  .totals td {
    font-size: 1.15em;
  }

  .round {
    width: 5.4em;
    color: var(--muted);
    font: 500 0.8em / 1.2 var(--font-body);
    text-align: center;
  }

  small {
    display: block;
    color: var(--muted);
    font: 400 0.8em / 1.2 var(--font-body);
  }

  .farkle,
  .short,
  .overshot,
  .out {
    color: var(--bad);
    font-style: italic;
  }

  @media print {
    article,
    .crowded {
      min-width: 0;
      max-width: none;
      padding: 0;
    }
  }
</style>
