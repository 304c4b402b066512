<!-- @component The pointer, or the arrow keys, read the lines' values out in the legend. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { curveLinear, curveStepAfter, line } from 'd3-shape';
  import { formatPoints } from '../../../shared/text/words';
  import { seatColour } from '../seatColours';
  import Axes from './Axes.svelte';
  import { extent, nearest, plotWithin, remInPixels, type ChartMark, type LineSeries, type Point } from './chart';
  import Legend from './Legend.svelte';

  interface Props {
    /** Says what the chart shows, for screen readers. */
    label: string;
    series: readonly LineSeries[];
    /** Names one x, such as "Round". */
    xLabel?: string;
    formatX?: (x: number) => string;
    formatY?: (y: number) => string;
    /** From 0 to the highest value if left out. */
    yDomain?: readonly [number, number];
    /** A dashed level, such as the target or an even chance. */
    guide?: number;
    stepped?: boolean;
    /** In rem. */
    height?: number;
    /** False where the screen already names the lines and gives their values. */
    legend?: boolean;
    marks?: readonly ChartMark[];
    onmark?: (mark: ChartMark, index: number) => void;
    /** The x of the upright line. */
    cursor?: number | null;
    /** The user chose an x, by a click or a key. */
    oncursor?: (x: number) => void;
  }

  let {
    label,
    series,
    xLabel = '',
    formatX = formatPoints,
    formatY = formatPoints,
    yDomain,
    guide,
    stepped = false,
    height = 13,
    legend = true,
    marks = [],
    onmark,
    cursor = $bindable(null),
    oncursor,
  }: Props = $props();

  let width = $state(0);
  let pixelHeight = $state(0);
  let hovered = $state<number>();

  const points = $derived(series.flatMap((each) => each.points));
  const xs = $derived([...new Set(points.map((point) => point.x))].sort((a, b) => a - b));
  const levels = $derived(
    yDomain
      ? scaleLinear().domain(yDomain)
      : scaleLinear()
          .domain(extent([0, guide ?? 0, ...points.map((point) => point.y)]))
          .nice(4),
  );
  const plot = $derived(
    plotWithin(
      width,
      pixelHeight,
      levels.ticks(4).map((level) => formatY(level)),
    ),
  );
  const x = $derived(scaleLinear(extent(xs), [plot.left, plot.right]));
  const y = $derived(levels.copy().range([plot.bottom, plot.top]));
  const path = $derived(
    line<Point>(
      (point) => x(point.x),
      (point) => y(point.y),
    ).curve(stepped ? curveStepAfter : curveLinear),
  );
  const xTicks = $derived(
    x
      .ticks(Math.max(2, width / (6 * remInPixels())))
      .filter((tick) => Number.isInteger(tick) || !xs.every(Number.isInteger)),
  );

  const read = $derived(hovered ?? cursor ?? xs.at(-1) ?? 0);
  const lines = $derived(
    series.map((each, index) => {
      const point = each.points.findLast((candidate) => candidate.x <= read);
      return {
        ...each,
        colour: each.colour ?? seatColour(index),
        outlined: each.dashed,
        value: point && formatY(point.y),
      };
    }),
  );
  const place = $derived(`${xLabel} ${formatX(read)}`.trim());

  function moveTo(to: number | undefined): void {
    if (to === undefined) return;
    cursor = to;
    oncursor?.(to);
  }

  function onkeydown(event: KeyboardEvent): void {
    const targets: Record<string, number | undefined> = {
      ArrowLeft: xs.findLast((each) => each < read),
      ArrowRight: xs.find((each) => each > read),
      Home: xs[0],
      End: xs.at(-1),
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    event.stopPropagation();
    hovered = undefined;
    moveTo(targets[event.key]);
  }
</script>

<figure>
  <div class="plot" style:height="{height}rem" bind:clientWidth={width} bind:clientHeight={pixelHeight}>
    <div
      class="reader"
      role="slider"
      tabindex="0"
      aria-label={label}
      aria-valuemin={xs[0] ?? 0}
      aria-valuemax={xs.at(-1) ?? 0}
      aria-valuenow={read}
      aria-valuetext="{place}: {lines.map(({ name, value }) => `${name} ${value ?? 'none'}`).join(', ')}"
      onpointermove={(event) => (hovered = nearest(xs, x.invert(event.offsetX)))}
      onpointerleave={() => (hovered = undefined)}
      onclick={(event) => moveTo(nearest(xs, x.invert(event.offsetX)))}
      {onkeydown}
    ></div>
    {#if width > 0}
      <svg aria-hidden="true">
        <Axes
          {plot}
          xTicks={xTicks.map((tick) => ({ at: x(tick), text: formatX(tick) }))}
          yTicks={y.ticks(4).map((tick) => ({ at: y(tick), text: formatY(tick) }))}
        />
        {#if guide !== undefined}<line class="guide" x1={plot.left} x2={plot.right} y1={y(guide)} y2={y(guide)} />{/if}
        {#if hovered !== undefined}<line
            class="guide"
            x1={x(hovered)}
            x2={x(hovered)}
            y1={plot.top}
            y2={plot.bottom}
          />{/if}
        {#if cursor !== null}<line class="cursor" x1={x(cursor)} x2={x(cursor)} y1={plot.top} y2={plot.bottom} />{/if}
        {#each lines as each, index (index)}
          <path d={path(each.points)} class={{ dashed: each.dashed }} style:stroke={each.colour} />
        {/each}
      </svg>
      {#each marks as mark, index (index)}
        <button
          type="button"
          aria-label={mark.label}
          title={mark.label}
          data-symbol={mark.symbol}
          style:left="{x(mark.x)}px"
          style:top="{y(mark.y)}px"
          style:background={mark.colour ?? 'var(--accent)'}
          onclick={() => (onmark ? onmark(mark, index) : moveTo(mark.x))}
        ></button>
      {/each}
    {/if}
  </div>
  {#if legend}<Legend entries={lines} note={place} />{/if}
</figure>

<style>
  .plot {
    position: relative;
  }

  .reader,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: var(--radius-sm);
    cursor: crosshair;
  }

  svg {
    overflow: visible;
    pointer-events: none;
  }

  path {
    fill: none;
    stroke-width: 0.16rem;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .dashed,
  .guide {
    stroke-dasharray: 0.3rem 0.35rem;
  }

  .guide {
    stroke: var(--border-strong);
  }

  .cursor {
    stroke: var(--accent);
    stroke-width: 2;
  }

  button {
    position: absolute;
    width: 1.35rem;
    height: 1.35rem;
    padding: 0;
    border: 2px solid var(--surface);
    border-radius: 50%;
    color: var(--on-seat);
    font: 700 0.65rem/1 var(--font-body);
    translate: -50% -50%;

    &::after {
      content: attr(data-symbol);
    }

    &:hover {
      scale: 1.2;
    }
  }
</style>
