<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { TrendPoint } from '../../../shared/model/stats';
  import { formatDate } from '../../ui/dates';
  import LineChart from '../../ui/charts/LineChart.svelte';

  interface Props {
    name: string;
    trend: readonly TrendPoint[];
    /** The value before the first match. Without it the chart rises from 0. */
    start?: number;
    colour?: string;
    format: (value: number) => string;
  }

  const { name, trend, start, colour = 'var(--chart)', format }: Props = $props();
  const LEAST_SPAN = 20;

  const points = $derived([
    ...(start === undefined ? [] : [{ x: 0, y: start }]),
    ...trend.map(({ match, value }) => ({ x: match, y: value })),
  ]);
  const yDomain = $derived.by((): [number, number] | undefined => {
    if (start === undefined) return points.some(({ y }) => y > 1e-4) ? undefined : [0, 0.01];
    const levels = [start - LEAST_SPAN, start + LEAST_SPAN, ...points.map(({ y }) => y)];
    return scaleLinear([Math.min(...levels), Math.max(...levels)], [0, 1])
      .nice(4)
      .domain() as [number, number];
  });
  const days = $derived(new Set([trend[0], trend.at(-1)].flatMap((point) => (point ? formatDate(point.at) : []))));
</script>

<div class="stack" style:--gap="var(--space-1)">
  <LineChart
    label="{name}, match by match"
    series={[{ name, points, colour }]}
    xLabel="Match"
    formatY={format}
    guide={start}
    height={10}
    {yDomain}
  />
  <p class="muted small">{[...days].join(' to ')}</p>
</div>
