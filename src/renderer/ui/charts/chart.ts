export interface Point {
  x: number;
  y: number;
}

export interface LineSeries {
  name: string;
  /** In order of x. */
  points: readonly Point[];
  /** Seat colours in turn if left out. */
  colour?: string;
  dashed?: boolean;
}

export interface ChartMark extends Point {
  label: string;
  colour?: string;
  /** One or two characters drawn in the mark, so that colour is not all that tells marks apart. */
  symbol?: string;
}

export interface BarSeries {
  name: string;
  /** One for each category. */
  values: readonly number[];
  colour?: string;
  /** Drawn as an outline, for what was expected or what came before. */
  hollow?: boolean;
}

/** The plot's edges, in pixels. */
export interface Plot {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Tick {
  at: number;
  text: string;
}

export function remInPixels(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** Leaves room on the left for the longest label. */
export function plotWithin(width: number, height: number, yLabels: readonly string[]): Plot {
  const rem = remInPixels();
  const longest = Math.max(1, ...yLabels.map((label) => label.length));
  return { left: (0.8 + 0.48 * longest) * rem, right: width - rem, top: 0.7 * rem, bottom: height - 1.6 * rem };
}

export function extent(values: readonly number[]): [number, number] {
  if (values.length === 0) return [0, 1];
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  return [low, high > low ? high : low + 1];
}

export function nearest(values: readonly number[], to: number): number | undefined {
  return values.reduce<number | undefined>(
    (best, value) => (best === undefined || Math.abs(value - to) < Math.abs(best - to) ? value : best),
    undefined,
  );
}
