import { bySeat, type BySeat, type Side } from '../game';
import { LaneTurns } from '../kernel/laneTurns';
import { LANES } from '../kernel/layout';
import { fillBanks, rowsOf, type Position } from '../positions';
import type { Job } from './job';

/** Neighbouring pairs of scores with one sum, a pair to a lane. They do not depend on each other. */
export class Batch {
  readonly turns: BySeat<LaneTurns>;
  /** By seat to play, then by lane. */
  readonly positions: BySeat<Position[]>;
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
    this.turns = bySeat((seat) => new LaneTurns(job.kernels[seat]));
    this.positions = bySeat((seat) =>
      Array.from({ length: LANES }, () => ({ seat, mine: 0, theirs: 0, myFarkles: 0, theirFarkles: 0 })),
    );
  }

  /** The first seat's rungs run from `first` to `last`. Lanes to spare repeat the last pair. */
  moveTo(sum: number, first: number, last: number): void {
    for (let lane = 0; lane < LANES; lane++) {
      const ofFirst = this.positions[0][lane]!;
      const ofSecond = this.positions[1][lane]!;
      ofFirst.mine = ofSecond.theirs = Math.min(first + lane, last);
      ofFirst.theirs = ofSecond.mine = sum - ofFirst.mine;
    }
  }

  /** Gives a seat's turns the worth of each bank. */
  load(seat: Side): void {
    const { model, wins } = this.job;
    const positions = this.positions[seat];
    const turns = this.turns[seat];
    let rows = 1;
    for (let lane = 0; lane < LANES; lane++) rows = Math.max(rows, rowsOf(model, positions[lane]!));
    for (let lane = 0; lane < LANES; lane++) fillBanks(model, wins, positions[lane]!, rows, turns.banks, lane, LANES);
    turns.load(rows);
  }
}
