import type { TurnGraph } from '../../game/turn/turnGraph';

const MOST_ROWS = 240;
const FEWEST_ROWS = 48;
/** A turn with more options is followed through fewer stakes, further apart. */
const MOST_WORK = 5e6;

/** How many stakes the estimate follows a turn through. */
export function rowsFor(graph: TurnGraph): number {
  return Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, Math.floor(MOST_WORK / graph.points.length)));
}

/** How far apart they are: little beside a usual throw and the target, yet enough for the rows to pass `minimum`. */
export function stepFor(graph: TurnGraph, target: number, minimum: number): number {
  const { start, firstGroup, firstOption, chance, points, step } = graph;
  let [scores, sum] = [0, 0];
  for (let group = firstGroup[start]!; group < firstGroup[start + 1]!; group++) {
    const best = points[firstOption[group]!]! * step;
    if (best > 0) scores += chance[group]!;
    sum += chance[group]! * Math.min(best, target);
  }
  const usualThrow = scores > 0 ? sum / scores : 0;
  const rows = rowsFor(graph);
  const fine = Math.floor(Math.min(usualThrow / 8, target / 100) / step);
  const toSpan = Math.ceil(Math.max(2 * minimum, Math.min(10 * usualThrow, 1.25 * target)) / rows / step);
  return step * Math.max(1, fine, toSpan);
}
