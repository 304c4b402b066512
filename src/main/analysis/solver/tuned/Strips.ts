import { LANES } from '../kernel/layout';
import type { Band, BatchVisitor } from './band';
import type { Job } from './job';
import { lowestRungAt } from './scoreTable';

/**
 * A band of several sums, for two seats that each have one kind of turn. A tile keeps one seat to the same few rungs
 * all the way down, so that the lines of the table that it reads stay in the processor's cache.
 */
export class Strips implements Band {
  top = 0;
  bottom = 0;
  tiles = 0;
  slots = 0;
  private readonly choices: number[] = [];
  private readonly highest: number;
  private readonly lanes: number;
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
    this.highest = job.table.rungs[0]!.length - 1;
    this.lanes = LANES[job.precision];
  }

  moveTo(top: number, lowest: number): void {
    const { highest } = this;
    this.top = top;
    this.bottom = Math.max(top - this.job.bandHeight + 1, lowest, top >= highest ? highest : 0);
    this.tiles = this.slots = 0;
    for (let sum = top; sum >= this.bottom; sum--) {
      const choices = Math.min(sum, highest) - this.lowestAt(sum) + 1;
      this.tiles = Math.max(this.tiles, Math.ceil(choices / this.lanes));
      this.slots += 2 * choices;
    }
  }

  everyBatch(tile: number, visit: BatchVisitor): boolean {
    const { choices, highest, lanes } = this;
    // Strips are cut from the end that stays put, and a strip needs those where its seat's rungs are higher.
    const strip = this.top >= highest ? tile : this.tiles - 1 - tile;
    for (let sum = this.top; sum >= this.bottom; sum--) {
      const high = Math.min(sum, highest) - strip * lanes;
      let count = 0;
      for (let rung = Math.max(high - lanes + 1, this.lowestAt(sum)); rung <= high; rung++, count++) {
        choices[2 * count] = rung;
        choices[2 * count + 1] = sum - rung;
      }
      if (count > 0 && !visit(choices, 0, count, sum)) return false;
    }
    return true;
  }

  private lowestAt(sum: number): number {
    return lowestRungAt(this.job.table, sum);
  }
}
