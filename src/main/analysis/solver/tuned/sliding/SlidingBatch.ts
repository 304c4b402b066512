import { LANES } from '../../kernel/layout';
import type { Front } from '../route';
import type { Job } from '../job';
import { PairCircles } from '../PairCircles';
import { LEAST_SLACK } from '../Tangent';
import { SlidingTurns } from './SlidingTurns';

/** The `Batch` of two seats whose ladders slide. Most games are such, and are over before general code has warmed up. */
export class SlidingBatch {
  /** By lane and seat. */
  private readonly rungs: Int32Array;
  private readonly turns: SlidingTurns[];
  private readonly circles: PairCircles;
  private readonly slack: number;

  constructor(job: Job) {
    this.rungs = new Int32Array(2 * LANES[job.precision]);
    this.turns = job.seats.map((_, seat) => new SlidingTurns(job, seat));
    this.circles = new PairCircles(job, this.turns);
    this.slack = LEAST_SLACK[job.precision];
  }

  /** The lanes run from the last choice, since that end of a strip stays put. */
  solve(choices: readonly number[], first: number, end: number, front: Front): number {
    const { rungs, turns } = this;
    for (let at = 0, choice = end - 1; at < rungs.length; at += 2, choice = Math.max(first, choice - 1)) {
      rungs[at] = choices[2 * choice]!;
      rungs[at + 1] = choices[2 * choice + 1]!;
    }
    turns[0]!.moveTo(rungs);
    turns[1]!.moveTo(rungs);
    return this.circles.solve(rungs, end - first, front, this.slack);
  }
}
