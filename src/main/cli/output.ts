import type { JsonFlag } from './options';

/** Prints `value` as one line of JSON with `--json`, and otherwise the lines for people. */
export function print({ json }: JsonFlag, value: unknown, forPeople: () => readonly string[]): void {
  // Names come from files, and must not be able to steer the terminal.
  const lines = json ? [JSON.stringify(value)] : forPeople().map((line) => line.replace(/\p{Cc}/gu, ' '));
  process.stdout.write(`${lines.join('\n')}\n`);
}

const FIGURE = /^([+−-]?\d[\d,.]*%?)?$/;

/** Lines up columns. One that has only figures below its first row goes to the right. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  const wordy: boolean[] = [];
  rows.forEach((row, index) =>
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, cell.length);
      wordy[column] ||= index > 0 && !FIGURE.test(cell);
    }),
  );
  const padded = (cell: string, column: number): string =>
    wordy[column] ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

/** Shows how far some work has come, from 0 to 1, where standard error is a terminal. 1 clears the line. */
export function showProgress(label: string, done: number): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < 1 ? `${label} ${Math.floor(done * 100)}%` : ''}`);
}
