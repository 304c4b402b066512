import { ROWS, type Pace } from './pace';

/** How many turns one set of dice takes to score some points. */
export interface Finishing {
  /** The chance of still being short of `distance` after so many turns. */
  shortAfter(distance: number, turns: number): number;
  /** The turns between which it all but surely happens. Both are infinite if it never does. */
  span(distance: number): [first: number, last: number];
}

const TURNS = 80;
const NEGLIGIBLE = 1e-9;

/** How much of the gain from choosing a style to suit the deadline a player gets, who can only guess the deadline. */
const FORESIGHT = 0.75;

export function finishingOf(pace: Pace, target: number): Finishing {
  const { step } = pace;
  const cells = Math.min(ROWS, Math.ceil((1.5 * target) / step) + 1);
  const short = shortTable(pace, cells);
  const longest = cells * step;
  const mean = Math.max(pace.meanTurn, NEGLIGIBLE);
  const width = cells + 1;

  function decayAt(cell: number): number {
    const last = short[TURNS * width + cell] ?? 0;
    return last > 0 ? Math.min(1, last / (short[(TURNS - 1) * width + cell] ?? 1)) : 0;
  }

  function lookUp(cell: number, turns: number): number {
    if (turns <= 0) return 1;
    if (turns >= TURNS) return (short[TURNS * width + cell] ?? 0) * decayAt(cell) ** (turns - TURNS);
    const whole = turns | 0;
    const before = short[whole * width + cell] ?? 0;
    return whole === turns ? before : before + (turns - whole) * ((short[(whole + 1) * width + cell] ?? 0) - before);
  }

  const lastTurns = Float64Array.from({ length: width }, (_, cell) => {
    for (let turns = 1; turns <= TURNS; turns++) if (lookUp(cell, turns) < NEGLIGIBLE) return turns;
    const decay = decayAt(cell);
    return decay < 1 ? TURNS + Math.log(NEGLIGIBLE) / Math.log(decay) : Infinity;
  });

  // Past the table, its last column is moved and stretched as a sum of many turns is.
  const stretchOf = (distance: number): number => Math.sqrt(distance / longest);

  return {
    shortAfter(distance, turns) {
      if (turns <= 0) return 1;
      if (distance >= longest) {
        const far = lookUp(cells, longest / mean + (turns - distance / mean) / stretchOf(distance));
        return Math.min(far, 1 - pace.reach(distance));
      }
      const at = Math.max(1, distance / step);
      const cell = at | 0;
      const nearer = lookUp(cell, turns);
      return at === cell ? nearer : nearer + (at - cell) * (lookUp(cell + 1, turns) - nearer);
    },
    span(distance) {
      const last = lastTurns[Math.min(cells, Math.max(1, Math.ceil(distance / step)))] ?? Infinity;
      if (last === Infinity) return [Infinity, Infinity];
      if (distance < longest) return [0, last];
      const moved = (turns: number): number => distance / mean + (turns - longest / mean) * stretchOf(distance);
      return [pace.reach(distance) > NEGLIGIBLE ? 0 : Math.max(0, moved(0)), Math.max(1, moved(last))];
    },
  };
}

/** For each number of turns and each distance in steps, the chance of falling short. */
function shortTable({ styles, reach, step, meanTurn, minimum }: Pace, cells: number): Float64Array {
  const width = cells + 1;
  const short = new Float64Array((TURNS + 1) * width).fill(1, 1, width);
  for (let turns = 1; turns <= TURNS; turns++) {
    const before = (turns - 1) * width;
    for (let cell = 1; cell <= cells; cell++) {
      const same = short[before + cell] ?? 0;
      if (same < NEGLIGIBLE ** 2) continue;
      const distance = cell * step;
      const allIn = (1 - reach(Math.max(distance, minimum))) * same;
      let plain = NaN;
      let best = allIn;
      for (const { banked, lost } of styles) {
        let chance = lost * same;
        for (let row = 0; row < cell; row++) chance += (banked[row] ?? 0) * (short[before + cell - row] ?? 0);
        if (Number.isNaN(plain)) plain = distance <= 1.5 * meanTurn ? Math.min(chance, allIn) : chance;
        best = Math.min(best, chance);
      }
      short[before + width + cell] = Math.max(0, Math.min(same, plain + FORESIGHT * (best - plain)));
    }
  }
  return short;
}
