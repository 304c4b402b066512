import { outcomeOf } from '../../game/match/endTurn';
import { minimumOfTurn } from '../../game/match/needs';
import { firstStanding, seatStandingAt, type Standing } from '../../game/match/standing';
import { graphOf } from '../../game/turn/graph';
import type { TurnRules } from '../../game/turn/rules';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { TurnValues } from '../turn/backward';
import { TurnEnds } from '../turn/forward';

/** How many stakes, `step` points apart, the estimate follows a turn through. */
export const ROWS = 240;

/** One way to play a turn: the chance of banking at each row, and of losing it. */
export interface Style {
  banked: Float64Array;
  lost: number;
}

/** How fast one set of dice scores, whoever else is at the table. */
export interface Pace {
  graph: TurnGraph;
  /** A multiple of the graph's step, never too fine to be quick. */
  step: number;
  meanTurn: number;
  /** The least that a player on the board may bank. */
  minimum: number;
  /** Of turns played for points. */
  farkleRate: number;
  /** The points that having yet to get on the board is worth. */
  openingCost: number;
  /** How far past a goal a turn that reaches it goes, on average. */
  overshoot: number;
  /** A turn played for points, and then more careful and bolder ones. */
  styles: readonly Style[];
  /** The best chance of setting aside this many points in one turn. */
  reach(points: number): number;
  /** The same for passing a score that is this far ahead, where drawing level counts as a half. */
  pass(points: number): number;
}

/** What each style adds to the worth of any bank, in mean turns: a bold player thinks little of a small one. */
const TASTES = [1, -0.4, -0.9, -1.8];

/** The row of a goal, with room past it to see how far a turn overshoots. */
const LINE = ROWS - 40;

export function paceOf(rules: TurnRules): Pace {
  const graph = graphOf(rules);
  const { target } = rules.profile.end;
  const [opening, onBoard] = [0, 1].map((score) => firstStanding(rules.profile, [seatStandingAt(score)]));
  const step = stepFor(graph, target, minimumOfTurn(opening!));

  function plan(standing: Standing, worthOfBank: (row: number) => number): TurnValues {
    function ofStop(stop: number, row: number): number {
      const outcome = outcomeOf(standing, graph.stops[stop]!, row * step);
      return outcome === 'bank' ? worthOfBank(row) : outcome ? 0 : -Infinity;
    }
    return new TurnValues(graph, { base: 0, step, top: ROWS }, { ofStop, slope: 0 });
  }

  function styleOf(standing: Standing, values: TurnValues, from: number = 0): Style {
    const style = { banked: new Float64Array(ROWS + 1), lost: 1 };
    new TurnEnds(values).follow(from * step, graph.start, (stop, row, chance) => {
      if (outcomeOf(standing, graph.stops[stop]!, row * step) !== 'bank') return;
      style.banked[row]! += chance;
      style.lost -= chance;
    });
    return { ...style, lost: Math.max(0, style.lost) };
  }

  const play = (standing: Standing, extra: number): Style =>
    styleOf(
      standing,
      plan(standing, (row) => Math.max(0, Math.min(row * step, 3 * target) + extra)),
    );
  const meanOf = ({ banked }: Style): number => banked.reduce((sum, chance, row) => sum + chance * row * step, 0);
  const forPoints = play(onBoard!, 0);
  const meanTurn = meanOf(forPoints);

  function openingCost(): number {
    if (minimumOfTurn(opening!) === minimumOfTurn(onBoard!)) return 0;
    const style = play(opening!, meanTurn / 2);
    return Math.max(0, meanTurn - meanOf(style)) / Math.max(1 - style.lost, 1e-12);
  }

  // One pass gives every goal: a turn that starts nearer the line needs fewer points.
  const toLineWith = (level: number): TurnValues =>
    plan(onBoard!, (row) => (row === LINE ? level : Number(row > LINE)));
  const toLine = toLineWith(1);
  const usual = styleOf(onBoard!, toLine, LINE - Math.min(LINE, Math.max(1, Math.round(meanTurn / step))));
  const past = usual.banked.reduce((sum, chance, row) => sum + chance * Math.max(0, row - LINE) * step, 0);
  const arrives = usual.banked.subarray(LINE).reduce((sum, chance) => sum + chance);

  return {
    graph,
    step,
    meanTurn,
    minimum: minimumOfTurn(onBoard!),
    farkleRate: forPoints.lost,
    openingCost: openingCost(),
    overshoot: past / Math.max(arrives, 1e-12),
    styles: [forPoints, ...TASTES.map((taste) => play(onBoard!, taste * meanTurn))],
    reach: byPointsNeeded(toLine),
    // On a coarse grid, to land on the line is no tie.
    pass: byPointsNeeded(step === graph.step ? toLineWith(0.5) : toLine),
  };
}

/** Small beside a usual throw and beside the target, yet large enough for the rows to pass any minimum. */
function stepFor(
  { start, firstGroup, firstOption, chance, points, step }: TurnGraph,
  target: number,
  minimum: number,
): number {
  let [scores, sum] = [0, 0];
  for (let group = firstGroup[start]!; group < firstGroup[start + 1]!; group++) {
    const best = points[firstOption[group]!]! * step;
    if (best > 0) scores += chance[group]!;
    sum += chance[group]! * Math.min(best, target);
  }
  const fine = Math.min(scores > 0 ? sum / scores / 8 : 0, target / 100);
  return step * Math.max(1, Math.floor(fine / step), Math.ceil(minimum / (ROWS / 2) / step));
}

/** Past the table, the chance goes on falling at the same rate. */
function byPointsNeeded(toLine: TurnValues): (points: number) => number {
  const { step } = toLine.grid;
  const chances = Float64Array.from({ length: LINE + 1 }, (_, need) =>
    toLine.worthOfThrow((LINE - need) * step, toLine.graph.start),
  );
  const farthest = chances[LINE]!;
  const decay = farthest > 0 ? Math.min(1, farthest / chances[LINE / 2]!) : 0;
  return (points) => {
    const need = Math.max(0, points / step);
    if (need >= LINE) return farthest * decay ** ((need - LINE) / (LINE / 2));
    const below = chances[need | 0]!;
    return below + (need - (need | 0)) * (chances[(need | 0) + 1]! - below);
  };
}
