import type { Face } from '../model/dice';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

// Made on first use: loading a locale is slow enough to show in the app's start.
let grouped: Intl.NumberFormat | undefined;
let and: Intl.ListFormat | undefined;

/** "10,000" */
export function formatPoints(points: number): string {
  grouped ??= new Intl.NumberFormat('en-US');
  return grouped.format(points).replace('-', '−');
}

/** "3.1%" */
export function formatChance(chance: number, decimals: number = 0): string {
  return `${(chance * 100).toFixed(decimals)}%`;
}

/** "six" */
export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? formatPoints(count);
}

/** "1 die", "3 dice", "2 turns" */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${formatPoints(count)} ${count === 1 ? one : many}`;
}

/** "Ann, Ben and Cat" */
export function listed(items: readonly string[]): string {
  and ??= new Intl.ListFormat('en-GB', { type: 'conjunction' });
  return and.format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function faceName(face: Face): string {
  return face === 'D' ? "Devil's Head" : String(face);
}

/** As `faceName`, under rules that may have lettered faces. */
export function faceCalled(face: Face, labels: readonly string[] | null | undefined): string {
  return (face !== 'D' && labels?.[face - 1]) || faceName(face);
}
