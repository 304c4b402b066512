<!-- @component The least stake to bank, by the two scores, as a shaded table. -->
<script lang="ts">
  import type { BankThresholds } from '../../../shared/protocol/channels/perfectPlay';
  import type { HotDiceMode } from '../../../shared/model/profile';
  import { counted, formatPoints } from '../../../shared/text/words';
  import Scroller from '../../ui/Scroller.svelte';
  import Segmented from '../../ui/Segmented.svelte';

  const { map, hotDice }: { map: BankThresholds; hotDice: HotDiceMode } = $props();

  const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });
  /** In hundredths. More would cost the figures their contrast. */
  const DEEPEST_SHADE = 42;

  let chosen = $state(3);
  const hotIsAChoice = $derived(hotDice !== 'off' && hotDice !== 'forced');
  const options = $derived(
    map.from
      .map((_, index) => ({ value: index + 1, label: index + 1 === map.from.length ? 'Hot' : String(index + 1) }))
      .slice(0, hotIsAChoice ? undefined : -1),
  );
  const dice = $derived(Math.min(chosen, options.length));
  const holding = $derived(dice === map.from.length ? 'hot dice' : `${counted(dice, 'die', 'dice')} left`);
  const rows = $derived(map.from[dice - 1] ?? []);
  const stakes = $derived(rows.flat().filter((stake) => stake !== null));
  const [least, most] = $derived([Math.min(...stakes), Math.max(...stakes)]);

  const short = (points: number): string => COMPACT.format(points).toLowerCase();

  function shade(stake: number | null): string {
    const depth = stake === null ? 1 : most > least ? (0.8 * Math.log(stake / least)) / Math.log(most / least) : 0;
    return `color-mix(in srgb, var(--seat-8) ${DEEPEST_SHADE * depth}%, var(--raised))`;
  }
</script>

<h3>When to bank</h3>
<Segmented label="Dice left to throw" {options} value={dice} onchange={(count) => (chosen = count)} />
<div class="map">
  <Scroller label="When to bank">
    <table>
      <caption class="sr-only">
        The least to bank with {holding}: your score by row, the other player's by column
      </caption>
      <thead>
        <tr><td></td><th scope="colgroup" colspan={map.scores.length}>Their score</th></tr>
        <tr>
          <th scope="col">You</th>
          {#each map.scores as score (score)}<th scope="col">{short(score)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, mine (mine)}
          <tr>
            <th scope="row">{short(map.scores[mine] ?? 0)}</th>
            {#each row as stake, theirs (theirs)}
              {const scores = $derived(
                [mine, theirs].map((index) => formatPoints(map.scores[index] ?? 0)).join(' against '),
              )}
              {const advice = $derived(stake === null ? 'throw on for the win' : `bank ${formatPoints(stake)} or more`)}
              <td style:background={shade(stake)} title="At {scores}, {advice}">
                {#if stake === null}<span role="img" aria-label={advice}>•</span>{:else}{short(stake)}{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</div>
<p class="muted small">With {holding}, bank this much or more. At a dot, throw on until you have enough to win.</p>

<style>
  .map {
    container-type: inline-size;
  }

  table {
    width: 100%;
    min-width: 17rem;
    border-spacing: 1px;
    font-size: clamp(0.6rem, 3.2cqw, 0.8rem);
    font-variant-numeric: tabular-nums;
    letter-spacing: -0.02em;
    table-layout: fixed;
    text-align: center;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.3rem 0;
  }

  td {
    border-radius: 2px;
  }

  th {
    color: var(--muted);
    font-weight: 650;
  }
</style>
