import { LANES } from '../kernel/layout';
import type { Job } from './job';
import type { BatchVisitor, Route } from './route';
import { highestSum, lowestRungAt } from './scoreTable';
import { Teamwork } from './Teamwork';

/** Several sums, cut into strips that are solved in order. */
interface Band {
  top: number;
  bottom: number;
  strips: number;
  /** Of the table, in this band and those above it. */
  slots: number;
}

/** A band's mark is its sweep times this, plus twice its strips that are done, plus 1 while a thread is at the next. */
const MARKS_A_SWEEP = 2 ** 16;

/**
 * The route for two seats that each have one kind of turn. A strip keeps one seat to the same few rungs all the way down
 * a band, so that the lines of the table that it reads stay in the processor's cache. A thread takes the next strip of
 * the highest band that is ready for it, so one that is held up seldom holds up another.
 */
export class Strips implements Route {
  private bands: Band[] = [];
  private firstMark = 0;
  /** The first band that is not done, and the one in which this thread has taken a strip. */
  private open = 0;
  private taken = 0;
  private readonly choices: number[] = [];
  private readonly highest: number;
  private readonly lanes: number;
  private readonly team: Teamwork;
  private readonly job: Job;
  private readonly visit: BatchVisitor;

  constructor(job: Job, visit: BatchVisitor) {
    this.job = job;
    this.visit = visit;
    this.team = new Teamwork(job);
    this.highest = job.table.rungs[0]!.length - 1;
    this.lanes = LANES[job.precision];
  }

  sweep(sweep: number, lowest: number, onSlots?: (slots: number) => void): boolean {
    const { team, job } = this;
    const bands = (this.bands = this.bandsDownTo(lowest));
    this.firstMark = sweep * MARKS_A_SWEEP;
    this.open = 0;
    for (let told = 0; team.waitFor(this.take); told = this.open) {
      if (this.open > told) onSlots?.(bands[this.open - 1]!.slots);
      if (this.open === bands.length) return true;
      this.solveStrip(bands[this.taken]!, this.doneIn(this.taken));
      Atomics.add(job.marks, this.taken, 1);
      team.announce();
    }
    return false;
  }

  /** True if it has taken a strip, or if all are done. */
  private readonly take = (): boolean => {
    const { bands, firstMark } = this;
    const { marks } = this.job;
    while (this.open < bands.length && this.doneIn(this.open) >= bands[this.open]!.strips) this.open++;
    for (let band = this.open, above = Infinity; band < bands.length && above > 0; band++) {
      const mark = Atomics.load(marks, band);
      const done = this.doneBy(mark);
      const isFree = mark % 2 === 0 && done < bands[band]!.strips;
      if (isFree && (band === this.open || above >= this.neededAbove(band, done))) {
        this.taken = band;
        if (Atomics.compareExchange(marks, band, mark, firstMark + 2 * done + 1) === mark) return true;
      }
      above = done;
    }
    return this.open === bands.length;
  };

  private doneIn(band: number): number {
    return this.doneBy(Atomics.load(this.job.marks, band));
  }

  private doneBy(mark: number): number {
    return Math.max(0, mark - this.firstMark) >> 1;
  }

  /** How many strips of the band above come before this one: those with its rungs, and those in reach of a fall. */
  private neededAbove(band: number, strip: number): number {
    const { bands, highest } = this;
    const own = bands[band]!;
    const above = bands[band - 1]!;
    if (above.bottom === highest) return above.strips;
    const same = own.top >= highest ? strip : strip + above.strips - own.strips;
    return Math.min(above.strips, same + 1 + Math.ceil(this.job.reach / this.lanes));
  }

  private solveStrip({ top, bottom, strips }: Band, strip: number): void {
    const { choices, highest, lanes, visit } = this;
    // Strips are cut from the end that stays put, and a strip needs those where its seat's rungs are higher.
    const fromEnd = top >= highest ? strip : strips - 1 - strip;
    for (let sum = top; sum >= bottom; sum--) {
      const high = Math.min(sum, highest) - fromEnd * lanes;
      let count = 0;
      for (let rung = Math.max(high - lanes + 1, lowestRungAt(this.job.table, sum)); rung <= high; rung++, count++) {
        choices[2 * count] = rung;
        choices[2 * count + 1] = sum - rung;
      }
      if (count > 0) visit(choices, 0, count, sum, top);
    }
  }

  private bandsDownTo(lowest: number): Band[] {
    const { highest, lanes } = this;
    const { table, bandHeight } = this.job;
    const bands: Band[] = [];
    for (let top = highestSum(table), slots = 0; top >= lowest; top = bands.at(-1)!.bottom - 1) {
      const bottom = Math.max(top - bandHeight + 1, lowest, top >= highest ? highest : 0);
      let strips = 0;
      for (let sum = top; sum >= bottom; sum--) {
        const choices = Math.min(sum, highest) - lowestRungAt(table, sum) + 1;
        strips = Math.max(strips, Math.ceil(choices / lanes));
        slots += 2 * choices;
      }
      bands.push({ top, bottom, strips, slots });
    }
    return bands;
  }
}
