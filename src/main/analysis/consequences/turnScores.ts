import { TurnEnds } from '../turn/forward';
import type { PointsPlan } from '../turn/pointsPlan';

/** How a turn played for points ends. */
interface TurnScores {
  /** The chance of each bank, in the graph's steps. Bank 0 is a turn that banks nothing. */
  banks: number[];
  /** The chance of banking nothing, by the graph's stop. */
  losses: number[];
}

/** The most throws, counted by their options, that are followed for one turn. */
const MOST_WORK = 4e8;

const followed = new WeakMap<PointsPlan, ReturnType<typeof scoresByNeed>>();

/**
 * Whoever can bank `need` does, and is left out. Undefined where the plan is not exact, or a turn has too many
 * outcomes to list.
 */
export function turnScoresOf(plan: PointsPlan, need: number = Infinity): TurnScores | undefined {
  if (!followed.has(plan)) followed.set(plan, scoresByNeed(plan));
  return followed.get(plan)?.(need);
}

function scoresByNeed(plan: PointsPlan): ((need: number) => TurnScores) | null {
  const { graph, values } = plan;
  if (!plan.exact || plan.meanTurn === Infinity || values.grid.top * graph.points.length > MOST_WORK) return null;
  const ends = new TurnEnds(values, true);
  const landingOf = graph.stops.map((_, stop) => graph.stop.indexOf(stop));
  function scoresWithin(need: number): TurnScores {
    const scores = { banks: [0], losses: graph.stops.map(() => 0) };
    function onEnd(stop: number, row: number, chance: number): void {
      const bank = values.worthOfStop(row, landingOf[stop]!) > 0 ? row : 0;
      while (scores.banks.length <= bank) scores.banks.push(0);
      scores.banks[bank]! += chance;
      if (bank === 0) scores.losses[stop]! += chance;
    }
    ends.follow(0, graph.start, onEnd, need);
    return scores;
  }
  const free = scoresWithin(Infinity);
  const near: TurnScores[] = [];
  return (need) => {
    const rows = Math.ceil(need / graph.step);
    // From far enough away, the target makes no difference.
    return rows >= free.banks.length ? free : (near[rows] ??= scoresWithin(need));
  };
}
