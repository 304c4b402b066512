import type { Profile } from '../../../shared/profile';
import { minimumBank } from '../../engine/standing';
import { bestTurn, type TurnEnds } from './bestTurn';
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
}

/** What each style adds to the worth of any bank, in mean turns: a bold player thinks little of a small one. */
const TASTES = [1, -0.4, -0.9, -1.8];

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

  // One induction gives every goal: a turn that starts nearer the line needs fewer points.
  const line = ROWS - 40;
  const toLine = bestTurn(
    model,
    rows((points) => (points >= line * step ? 1 : 0)),
    0,
  );
  const reached = Float64Array.from({ length: line + 1 }, (_, need) =>
    need ? toLine.worthOfThrow(line - need, full) : 1,
  );
  const farthest = reached[line] ?? 0;
  const decay = farthest > 0 ? Math.min(1, farthest / (reached[line / 2] ?? 1)) : 0;
  const usual = toLine.endsOfThrow(line - Math.min(line, Math.max(1, Math.round(meanTurn / step))), full);
  const past = usual.banked.reduce((sum, chance, row) => sum + chance * Math.max(0, row - line) * step, 0);

  return {
    model,
    meanTurn,
    farkleRate: forPoints.lost,
    openingCost: openingCost(),
    overshoot: past / Math.max(1 - usual.lost, 1e-12),
    styles: [forPoints, ...TASTES.map((taste) => play(minimum, taste * meanTurn))],
    reach(points) {
      const need = Math.max(0, points / step);
      if (need >= line) return farthest * decay ** ((need - line) / (line / 2));
      const below = reached[need | 0] ?? 0;
      return below + (need - (need | 0)) * ((reached[(need | 0) + 1] ?? 0) - below);
    },
  };
}
