import type { Profile } from '../../../shared/model/profile';
import { boundsOf } from '../../game/match/bounds';
import { rescored } from '../../game/match/scores';
import { seatStandingAt, type SeatStanding } from '../../game/match/standing';
import { SoloLadder } from '../turn/ladder';
import type { Style } from './styles';

/** The way to the target in cells of one step, with every standing that a seat can have in each. */
export class Course {
  readonly ladder: SoloLadder;
  /** The first cell that has reached the target. */
  readonly goal: number;
  /** How far back the cells go from it. */
  readonly length: number;
  /** By the cells still needed after a bank: its rung. */
  readonly afterBank: Int32Array;
  /** By rung: where a lost turn leads. */
  readonly afterLoss: { rung: number; share: number }[][] = [];

  /** `usual` tells how turns are lost. */
  constructor(
    profile: Profile,
    private readonly step: number,
    mostCells: number,
    usual: Style,
  ) {
    const goal = (this.goal = Math.ceil(profile.end.target / step));
    const below = Math.min(Math.ceil(-boundsOf(profile).lowestScore / step), Math.ceil(goal / 2));
    const length = (this.length = Math.min(mostCells, goal + below));
    const ladder = (this.ladder = new SoloLadder(profile, (score) => {
      const cell = score > 0 ? Math.max(1, Math.round(score / step)) : Math.round(score / step);
      return step * Math.max(goal - length, Math.min(goal - 1, cell));
    }));
    for (let need = length; need > 0; need--) {
      const score = (goal - need) * step;
      ladder.rungOf(seatStandingAt(score));
      ladder.rungOf(rescored(profile, seatStandingAt(1), score));
    }
    this.afterBank = Int32Array.from({ length: length + 1 }, (_, need) => ladder.afterBank(0, (length - need) * step));

    const lost = [...usual.losses.values()].reduce((sum, chance) => sum + chance, 0);
    for (const rung of ladder.rungs.keys()) {
      const shares = new Map<number, number>(lost > 0 ? [] : [[rung, 1]]);
      for (const [stop, chance] of usual.losses) {
        const after = ladder.afterLoss(rung, stop);
        shares.set(after, (shares.get(after) ?? 0) + chance / lost);
      }
      this.afterLoss.push([...shares].map(([after, share]) => ({ rung: after, share })));
    }
  }

  needAt(rung: number): number {
    return this.goal - this.ladder.scoreAt(rung) / this.step;
  }

  /** The rung of this seat if it needed so many cells. */
  rungAt({ farkles, tries, staysOn }: SeatStanding, need: number): number {
    const score = (this.goal - need) * this.step;
    return this.ladder.find({ score, farkles, tries, staysOn }) ?? this.ladder.find({ score, farkles: 0 })!;
  }
}
