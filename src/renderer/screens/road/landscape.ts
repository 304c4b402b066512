import { curveCatmullRomOpen, line } from 'd3-shape';
import abbey from './scenery/abbey.svg';
import castle from './scenery/castle.svg';
import cottages from './scenery/cottages.svg';
import mine from './scenery/mine.svg';
import oaks from './scenery/oaks.svg';
import peaks from './scenery/peaks.svg';
import pines from './scenery/pines.svg';
import tents from './scenery/tents.svg';
import windmill from './scenery/windmill.svg';

/** In per cent of the map, from its top left. */
type Spot = [x: number, y: number];

/** Where each table stands, in the order of the road. */
// prettier-ignore
export const STOPS: readonly Spot[] = [
  [9, 82], [27, 85], [45, 81], [63, 85], [81, 82],
  [89, 55], [70, 51], [51, 53], [32, 50], [13, 52],
  [11, 21], [31, 17], [51, 20], [71, 17],
];

/** The road comes in from the edge, and ends at the castle's gate. The outermost two only steer the curve. */
const ROAD: readonly Spot[] = [[-20, 95], [-3, 90], ...STOPS, [89, 25], [95, 10]];

/** The road as far as a table, or else all of it. */
export function roadTo(stop = STOPS.length): string {
  return line().curve(curveCatmullRomOpen)(ROAD.slice(0, stop + 4)) ?? '';
}

export const RIVER = 'M40-2C44 12 38 24 42 36S38 56 44 66 56 74 54 86 52 96 56 102';

/** Each with the spot of its foot, and its width. */
// prettier-ignore
export const SCENERY: readonly [picture: string, ...foot: Spot, width: number][] = [
  [castle, 89, 26, 15], [peaks, 61, 12, 11], [peaks, 21, 11, 10], [pines, 4.5, 11, 7],
  [pines, 22, 40, 8], [oaks, 51, 40, 7], [pines, 61, 38, 7], [tents, 83, 43, 8], [oaks, 95, 37, 7],
  [cottages, 18, 76, 8], [oaks, 5, 71, 7], [windmill, 35, 76, 5.5], [mine, 63, 74, 8], [abbey, 75, 74, 6.5],
  [oaks, 36, 98, 6], [pines, 94, 97, 8], [oaks, 72, 99, 6],
];
