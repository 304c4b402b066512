<!-- @component The chart of the chance of winning, and the turning points that are marked on it. -->
<script lang="ts">
  import type { Review } from '../../../shared/model/review';
  import { formatSwing } from '../../../shared/text/reviewWords';
  import { formatChance } from '../../../shared/text/words';
  import { navigate } from '../../shell/router.svelte';
  import LineChart from '../../ui/charts/LineChart.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { seatColour } from '../../ui/seatColours';
  import { replayLink } from './slips';

  const { review, id }: { review: Review; id: string } = $props();

  const { unit, players, values, turningPoints } = $derived(review);
  const title = $derived(unit === 'chance' ? 'The chance of winning' : 'Points ahead of mean turns');
  const series = $derived(
    players.map(({ name }, seat) => ({
      name,
      points: values.flatMap((each, x) => (each[seat] === undefined ? [] : [{ x, y: each[seat] }])),
    })),
  );
  const marks = $derived(
    turningPoints.map(({ position, seat, text }, index) => ({
      x: position,
      y: values[position]?.[seat] ?? 0,
      label: `Turning point ${index + 1}: ${text}`,
      colour: seatColour(seat),
      symbol: String(index + 1),
    })),
  );
</script>

<Panel {title} subtitle={marks.length > 0 ? 'Choose a turning point to see it on the table.' : undefined}>
  {#snippet actions()}{#if !review.exact}<EstimateBadge />{/if}{/snippet}
  <LineChart
    label="{title}, move by move"
    xLabel="Move"
    {series}
    {marks}
    height={16}
    yDomain={unit === 'chance' ? [0, 1] : undefined}
    guide={unit === 'chance' ? 1 / players.length : 0}
    formatY={(value) => (unit === 'chance' ? formatChance(value) : formatSwing(value, unit))}
    onmark={({ x }) => navigate(replayLink(id, x))}
  />
  {#if marks.length > 0}
    <ol class="plain-list" aria-label="Turning points">
      {#each turningPoints as { position, seat, change, text }, index (position)}
        <li>
          <a href={replayLink(id, position)}>
            <span class="mark" style:background={seatColour(seat)} aria-hidden="true">{index + 1}</span>
            <span class="grow">{text}</span>
            <span class={['digits', change > 0 ? 'up' : 'down']}>{formatSwing(change, unit)}</span>
          </a>
        </li>
      {/each}
    </ol>
  {/if}
</Panel>

<style>
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: 0.35rem var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;

    &:hover {
      background: var(--hover);
    }
  }

  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    color: var(--on-seat);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  .up {
    color: var(--good);
  }

  .down {
    color: var(--bad);
  }
</style>
