<!-- @component The pointer reads a category's values out in the legend. Screen readers get a table. -->
<script lang="ts">
  import { scaleBand, scaleLinear } from 'd3-scale';
  import { formatPoints } from '../../../shared/text/words';
  import { seatColour } from '../seatColours';
  import Axes from './Axes.svelte';
  import { extent, plotWithin, remInPixels, type BarSeries } from './chart';
  import Legend from './Legend.svelte';

  interface Props {
    /** Says what the chart shows, for screen readers. */
    label: string;
    categories: readonly string[];
    series: readonly BarSeries[];
    /** What the categories are, such as "Face". */
    xLabel?: string;
    formatY?: (y: number) => string;
    /** In rem. */
    height?: number;
  }

  const { label, categories, series, xLabel = '', formatY = formatPoints, height = 11 }: Props = $props();

  let width = $state(0);
  let pixelHeight = $state(0);
  let hovered = $state<number>();

  const levels = $derived(
    scaleLinear()
      .domain(extent([0, ...series.flatMap((each) => each.values)]))
      .nice(4),
  );
  const plot = $derived(
    plotWithin(
      width,
      pixelHeight,
      levels.ticks(4).map((level) => formatY(level)),
    ),
  );
  const y = $derived(levels.copy().range([plot.bottom, plot.top]));
  const x = $derived(scaleBand(categories.keys(), [plot.left, plot.right]).paddingInner(0.22).paddingOuter(0.11));
  const barWidth = $derived(x.bandwidth() / series.length);
  const xTicks = $derived.by(() => {
    const room = (Math.max(...categories.map((text) => text.length)) * 0.5 + 0.6) * remInPixels();
    const every = Math.ceil(room / x.step());
    return categories
      .map((text, index) => ({ text, at: (x(index) ?? 0) + x.bandwidth() / 2 }))
      .filter((_, index) => index % every === 0);
  });
  const bars = $derived(
    series.map((each, index) => ({
      ...each,
      colour: each.colour ?? (index === 0 ? 'var(--chart)' : seatColour(index)),
      outlined: each.hollow,
      value: hovered === undefined ? undefined : formatY(each.values[hovered] ?? 0),
    })),
  );

  function hover(event: PointerEvent): void {
    const index = Math.floor((event.offsetX - plot.left) / x.step());
    hovered = index in categories ? index : undefined;
  }
</script>

<figure>
  <div aria-hidden="true">
    <div
      class="plot"
      role="presentation"
      style:height="{height}rem"
      bind:clientWidth={width}
      bind:clientHeight={pixelHeight}
      onpointermove={hover}
      onpointerleave={() => (hovered = undefined)}
    >
      {#if width > 0}
        <svg>
          <Axes {plot} {xTicks} yTicks={y.ticks(4).map((tick) => ({ at: y(tick), text: formatY(tick) }))} />
          {#each bars as { values, colour, hollow }, order (order)}
            {#each values as value, index (index)}
              <rect
                class={{ hollow, faded: hovered !== undefined && hovered !== index }}
                x={(x(index) ?? 0) + order * barWidth}
                y={y(Math.max(0, value))}
                width={Math.max(1, barWidth - 2)}
                height={Math.abs(y(value) - y(0))}
                rx="2"
                style:color={colour}
              />
            {/each}
          {/each}
        </svg>
      {/if}
    </div>
    <Legend entries={bars} note="{xLabel} {hovered === undefined ? '' : categories[hovered]}" />
  </div>
  <div class="sr-only">
    <table>
      <caption>{label}</caption>
      <thead>
        <tr>
          <th>{xLabel || 'Category'}</th>
          {#each series as { name }, order (order)}<th>{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each categories as category, index (index)}
          <tr>
            <th scope="row">{category}</th>
            {#each series as { values }, order (order)}<td>{formatY(values[index] ?? 0)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</figure>

<style>
  figure,
  .plot {
    position: relative;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }

  rect {
    fill: currentcolor;
  }

  .hollow {
    fill-opacity: 0.15;
    stroke: currentcolor;
  }

  .faded {
    opacity: 0.55;
  }
</style>
