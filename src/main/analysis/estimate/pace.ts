import type { Profile } from '../../../shared/model/profile';
import { minimumBank } from '../turn/ruleNames';
import { bestTurn, type BestTurn, type TurnEnds } from './bestTurn';
import { ROWS, type TurnModel } from './turnModel';

/** How fast one set of dice scores, whoever else is at the table. */
export interface Pace {
  model: TurnModel;
  meanTurn: number;
  /** Of turns played for points. */
  farkleRate: number;
  /** The points that having yet to get on the board is worth. */
  openingCost: number;
  /** How far past a goal a turn that reaches it goes, on average. */
  overshoot: number;
  /** The ends of a turn played for points, and then of more careful and bolder ones. */
  styles: readonly TurnEnds[];
  /** The best chance of setting aside this many points in one turn. */
  reach(points: number): number;
  /** The same for passing a score that is this far ahead, where drawing level counts as a half. */
  pass(points: number): number;
}

/** What each style adds to the worth of any bank, in mean turns: a bold player thinks little of a small one. */
const TASTES = [1, -0.4, -0.9, -1.8];

/** The row of a goal, with room past it to see how far a turn overshoots. */
const LINE = ROWS - 40;

export function paceOf(profile: Profile, model: TurnModel): Pace {
  const { step } = model;
  const full = model.hands.length - 1;
  const { target } = profile.end;
  const rows = (worth: (points: number) => number): Float64Array =>
    Float64Array.from({ length: ROWS + 1 }, (_, row) => worth(row * step));

  function play(minimum: number, extra: number): TurnEnds {
    const banks = rows((points) => (points < minimum ? 0 : Math.max(0, Math.min(points, 3 * target) + extra)));
    const ends = bestTurn(model, banks, 0).endsOfThrow(0, full);
    for (let row = 0; row * step < minimum && row < ROWS; row++) {
      ends.lost += ends.banked[row] ?? 0;
      ends.banked[row] = 0;
    }
    return ends;
  }

  const meanOf = ({ banked }: TurnEnds): number => banked.reduce((sum, chance, row) => sum + chance * row * step, 0);
  const minimum = minimumBank(profile, 1);
  const forPoints = play(minimum, 0);
  const meanTurn = meanOf(forPoints);

  function openingCost(): number {
    if (minimumBank(profile, 0) === minimum) return 0;
    const opening = play(minimumBank(profile, 0), meanTurn / 2);
    return Math.max(0, meanTurn - meanOf(opening)) / Math.max(1 - opening.lost, 1e-12);
  }

  const toLine = turnToLine(model, 1);
  const usual = toLine.endsOfThrow(LINE - Math.min(LINE, Math.max(1, Math.round(meanTurn / step))), full);
  const past = usual.banked.reduce((sum, chance, row) => sum + chance * Math.max(0, row - LINE) * step, 0);

  return {
    model,
    meanTurn,
    farkleRate: forPoints.lost,
    openingCost: openingCost(),
    overshoot: past / Math.max(1 - usual.lost, 1e-12),
    styles: [forPoints, ...TASTES.map((taste) => play(minimum, taste * meanTurn))],
    reach: byPointsNeeded(model, toLine),
    // On a coarse grid, to land on the line is no tie.
    pass: byPointsNeeded(model, step === model.unit ? turnToLine(model, 0.5) : toLine),
  };
}

/** One induction gives every goal: a turn that starts nearer the line needs fewer points. */
function turnToLine(model: TurnModel, onTheLine: number): BestTurn {
  return bestTurn(model, new Float64Array(ROWS + 1).fill(1, LINE).fill(onTheLine, LINE, LINE + 1), 0);
}

/** Past the table, the chance goes on falling at the same rate. */
function byPointsNeeded({ step, hands }: TurnModel, toLine: BestTurn): (points: number) => number {
  const chances = Float64Array.from({ length: LINE + 1 }, (_, need) =>
    toLine.worthOfThrow(LINE - need, hands.length - 1),
  );
  const farthest = chances[LINE] ?? 0;
  const decay = farthest > 0 ? Math.min(1, farthest / (chances[LINE / 2] ?? 1)) : 0;
  return (points) => {
    const need = Math.max(0, points / step);
    if (need >= LINE) return farthest * decay ** ((need - LINE) / (LINE / 2));
    const below = chances[need | 0] ?? 0;
    return below + (need - (need | 0)) * ((chances[(need | 0) + 1] ?? 0) - below);
  };
}
