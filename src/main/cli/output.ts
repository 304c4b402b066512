import type { JsonFlag } from './options';

/** Prints `value` as one line of JSON with `--json`, and otherwise the lines for people. */
export function print({ json }: JsonFlag, value: unknown, forPeople: () => readonly string[]): void {
  // Names come from files, and must not be able to steer the terminal.
  const lines = json ? [JSON.stringify(value)] : forPeople().map((line) => line.replace(/\p{Cc}/gu, ' '));
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** Lines up columns. Cells that are figures go to the right. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const padded = (cell: string, column: number): string =>
    /^[+−-]?[\d,.]+%?$/.test(cell) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

/** Shows how far some work has come, from 0 to 1, where standard error is a terminal. 1 clears the line. */
export function showProgress(label: string, done: number): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < 1 ? `${label} ${Math.floor(done * 100)}%` : ''}`);
}
