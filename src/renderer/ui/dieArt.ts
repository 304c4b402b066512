import type { Face, Pip } from '../../shared/model/dice';

const [NEAR, MIDDLE, FAR] = [27, 50, 73];
type Spot = readonly [x: number, y: number];

const CENTRE: Spot = [MIDDLE, MIDDLE];
const TWO: Spot[] = [
  [FAR, NEAR],
  [NEAR, FAR],
];
const FOUR: Spot[] = [...TWO, [NEAR, NEAR], [FAR, FAR]];
const SPOTS: Record<Pip, Spot[]> = {
  1: [CENTRE],
  2: TWO,
  3: [...TWO, CENTRE],
  4: FOUR,
  5: [...FOUR, CENTRE],
  6: [...FOUR, [NEAR, MIDDLE], [FAR, MIDDLE]],
};

const DEVILS_HEAD = [
  'M50 93 43 80C33 76 27 67 26 57L13 44l14 2c0-3 1-6 3-9C20 31 17 19 23 8c2 11 9 18 17 21q10-3 20 0c8-3 15-10 17-21',
  'c6 11 3 23-7 29 2 3 3 6 3 9l14-2-13 13c-1 10-7 19-17 23Z',
  'M32 43l15 8c-3 6-14 5-15-8ZM68 43l-15 8c3 6 14 5 15-8Z',
  'M33 59q4 3 8 4.5l2 5 2.5-4q4.5.7 9 0l2.5 4 2-5q4-1.5 8-4.5c-3 11-9 16-17 16s-14-5-17-16Z',
].join('');

function circle([x, y]: Spot, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/** An SVG path in a square of 100, to be filled even-odd. */
export function facePath(face: Face): string {
  if (face === 'D') return DEVILS_HEAD;
  return SPOTS[face].map((spot) => circle(spot, face === 1 ? 13 : 9.5)).join('');
}

/** Whether a die of this `#rrggbb` colour needs pale pips. */
export function isDark(colour: string): boolean {
  const channel = (at: number): number => parseInt(colour.slice(at, at + 2), 16);
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) < 140;
}
