export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** What the value is set against, measured in the same run and in the same unit. */
  baseline?: { name: string; value: number };
  /** A bound on the ratio to the baseline, or on the value where there is no baseline. */
  goal?: { atMost: number } | { atLeast: number };
}

const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Prints one line: the figure, its baseline, their ratio, and whether the goal is met. */
export function report({ name, value, unit, baseline, goal }: Figure): void {
  const judged = baseline ? value / baseline.value : value;
  const parts = [`${digits.format(value)} ${unit}`];
  if (baseline) parts.push(`${baseline.name}: ${digits.format(baseline.value)} ${unit}`, `${digits.format(judged)}×`);
  if (goal) {
    const [sign, bound, met] =
      'atMost' in goal ? ['≤', goal.atMost, judged <= goal.atMost] : ['≥', goal.atLeast, judged >= goal.atLeast];
    parts.push(`goal ${sign} ${digits.format(bound)}${baseline ? '×' : ''}: ${met ? 'met' : 'MISSED'}`);
  }
  console.log(`  ${name.padEnd(44)} ${parts.join('  |  ')}`);
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The median time that some work takes, in milliseconds. */
export async function medianMs(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}
