import type { Badge, Tier } from '../../shared/model/badge';

// SVG paths in a square of 100. A tier has its own outline, so that its colour is never all that tells it.

/** A ring of `points` corners, whose distances from the middle take turns. */
function star(points: number, ...radii: number[]): string {
  const corners = Array.from({ length: points }, (_, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / points, radii[index % radii.length] ?? 0];
    return `${(50 + radius * Math.sin(angle)).toFixed(1)} ${(50 - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(' ')}Z`;
}

const dot = (x: number, y: number): string => `M${x} ${y}h0`;
const die = (x: number, y: number, side: number): string =>
  `M${x + 4} ${y}h${side - 8}q4 0 4 4v${side - 8}q0 4-4 4h${8 - side}q-4 0-4-4v${8 - side}q0-4 4-4Z`;

export const OUTLINES: Record<Tier, string> = {
  tin: 'M50 6a44 44 0 1 0 .01 0Z',
  silver: 'M50 3Q68 13 91 11V50Q91 82 50 98 9 82 9 50V11Q32 13 50 3Z',
  gold: star(32, 49, 41),
};

/** The highlight, the body and the shade of each metal. */
export const METALS: Record<Tier, readonly [string, string, string]> = {
  tin: ['#c9c0b0', '#8f8677', '#4d463c'],
  silver: ['#ffffff', '#c3ccd6', '#66727f'],
  gold: ['#fff0b3', '#e2b04e', '#8a5a10'],
};

/** An emblem is drawn in strokes, on enamel of its own colour. */
export const EMBLEMS: Record<Badge['effect'], { enamel: string; path: string }> = {
  rethrow: { enamel: '#17603f', path: `M67 43A18 18 0 0 0 34 41M33 57A18 18 0 0 0 66 59M68 32V43H57M32 68V57H43` },
  'set-face': { enamel: '#5a3596', path: `M44 30H56M46 31V44L34 65Q32 69 37 69H63Q68 69 66 65L54 44V31M40 57H60` },
  'extra-die': { enamel: '#8f3b10', path: `${die(32, 32, 36)}M50 41V59M41 50H59` },
  'second-throw': {
    enamel: '#0f5f6b',
    path: 'M30 63H70M39 62a11 11 0 0 1 22 0M50 42V31M37 47l-6-7M63 47l6-7M42 71H58',
  },
  'double-keep': {
    enamel: '#24488f',
    path: `${die(43, 43, 25)}M35 56q-3 0-3-4V36q0-4 4-4H52q4 0 4 3${dot(55.5, 55.5)}`,
  },
  'boost-bank': { enamel: '#8d1a14', path: 'M34 33 66 65M66 33 34 65M55 66 67 54M45 66 33 54' },
  'head-start': { enamel: '#49631a', path: 'M39 71V30M39 33H68L60 42 68 51H39' },
  combination: { enamel: '#6b4420', path: 'M50 31a9 9 0 1 0 .01 0M39 49a9 9 0 1 0 .01 0M61 49a9 9 0 1 0 .01 0' },
  'multiply-set': { enamel: '#7d1c52', path: 'M35 64 31 39 42 49 50 33 58 49 69 39 65 64Z' },
  defence: { enamel: '#39434f', path: 'M36 69 38 46 34 42V32H41V37H47V32H53V37H59V32H66V42L62 46 64 69ZM50 69V59' },
};
