import { LaneTurns, type Numbers } from '../kernel/LaneTurns';
import { LANES } from '../kernel/layout';
import { NEGLIGIBLE_IN } from '../turn/Climb';
import { handedAt, rowsHanded, type Handed } from './handed';
import type { Job, SeatJob } from './job';
import { FORBIDDEN } from './ladder';
import { StopLoader } from './StopLoader';

/** One seat's turns in a batch, a choice of rungs to a lane. */
export class SeatTurns {
  /** By lane: whether some stop leaves every rung as it is, so that its worth is not known yet. */
  readonly circles: Uint8Array;
  private readonly loaders: StopLoader[];
  private readonly kernels: (LaneTurns | undefined)[] = [];
  private turns!: LaneTurns;
  private top = 0;
  private hasPlayed = false;
  /** How many stakes the turns may begin with, or have to beat. */
  private entries = 1;
  private readonly job: Job;
  private readonly own: SeatJob;
  private readonly seat: number;

  constructor(job: Job, seat: number) {
    this.job = job;
    this.own = job.seats[seat]!;
    this.seat = seat;
    this.circles = new Uint8Array(LANES[job.precision]);
    this.loaders = Array.from(this.circles, () => new StopLoader(job, seat));
  }

  /** Gives the turns the worth of each stop. `rungs` is by lane and seat. */
  load(rungs: Int32Array, solvedFrom: number, isFirst: boolean): void {
    const { own, job, seat, loaders } = this;
    const { handed } = job.table;
    const kind = own.moves.turn[rungs[seat]!]!;
    const turns = (this.turns = this.kernels[kind] ??= new LaneTurns(own.turns[kind]!.kernel));
    if (job.needsSweeps) turns.tolerate(job.movement[0]! / (isFirst ? 1 : 100));
    let top = 0;
    let entries = 1;
    for (let lane = 0; lane < loaders.length; lane++) {
      const loader = loaders[lane]!;
      loader.moveTo(rungs, lane * job.seats.length, solvedFrom);
      const rows = handed ? rowsHanded(handed, 1 - seat, loader.rival) : 0;
      entries = Math.max(entries, rows + 1);
      top = Math.max(top, rows + 1, this.topOf(loader, kind, rows));
    }
    this.top = top;
    this.entries = entries;
    this.hasPlayed = false;
    for (let lane = 0; lane < loaders.length; lane++) {
      const loader = loaders[lane]!;
      if (loader.links.length > 0) loader.links.length = 0;
      loader.load(turns, lane, top);
      turns.throwsBelow[lane] = own.moves.throwsBelow[loader.rung]!;
      this.circles[lane] = loader.links.length > 0 ? 1 : 0;
    }
  }

  /** `given` is the worth of the stops that change nothing. Both it and the result are cells of the kernel. */
  play(given: Float64Array): Numbers {
    this.link(given);
    if (this.hasPlayed) this.turns.rerun(this.top);
    else this.turns.run(this.top);
    this.hasPlayed = true;
    return this.turns.entries;
  }

  /** Once `given` has settled, plays the turns with all that may be handed on to them, and stores the results. */
  handOn(given: Float64Array, handed: Handed, lanes: number): void {
    const { turns, top, entries, loaders } = this;
    const { flat } = turns.kernel.part;
    this.link(given);
    turns.run(top, handed.bars ? 1 : entries);
    for (let row = 1; row < entries; row++) {
      // Each higher stake to beat bars one more row, and leaves those above it as they were.
      for (let stop = 0; handed.bars && stop < flat.length; stop++) {
        const [barred, at] = [turns.stopAt(stop, 0), turns.stopAt(stop, row)];
        turns.stops.copyWithin(at, barred, barred + turns.cellLength);
      }
      if (handed.bars) turns.run(top, 1, row + 1);
      for (let lane = 0; lane < lanes; lane++) this.store(handed, loaders[lane]!, lane, row);
    }
  }

  private store(handed: Handed, { rung, rival }: StopLoader, lane: number, row: number): void {
    const { entries, cellLength } = this.turns;
    const { hands, bars } = handed;
    const banker = 1 - this.seat;
    if (row > rowsHanded(handed, banker, rival)) return;
    const chances = handed.chances[banker]!;
    const first = handedAt(handed, banker, rival, rung, row);
    const mayTake = !bars && row < this.own.moves.takesBelow[rung]!;
    for (let hand = 0; hand < hands; hand++) {
      const taken = mayTake ? entries[(row * hands + hand) * cellLength + lane]! : 0;
      chances[first + hand] = 1 - Math.max(entries[lane]!, taken);
    }
  }

  private link(given: Float64Array): void {
    const { stops, cellLength, lanes } = this.turns;
    for (let lane = 0; lane < lanes; lane++) {
      if (!this.circles[lane]) continue;
      for (const link of this.loaders[lane]!.links) {
        for (let at = lane, to = link; at < cellLength; at += lanes, to += lanes) stops[to] = given[at]!;
      }
    }
  }

  /** The row from which it changes the turn negligibly, or not at all, to count every stake as the highest. */
  private topOf(loader: StopLoader, kind: number, handedRows: number): number {
    const { own, job, seat } = this;
    const { rung, rival } = loader;
    let low = 1;
    let high = own.moves.top[rung]!;
    const { gifts, firstGift } = job.seats[(seat + 1) % job.seats.length]!.moves;
    if (gifts.length > 0) {
      return Math.min(high, Math.max(own.moves.throwsBelow[rung]!, firstGift[rival + 1]! - firstGift[rival]!));
    }
    if (!own.moves.endless[rung] || own.endings === 0) return high;
    const { climb } = own.turns[kind]!;
    const negligible = NEGLIGIBLE_IN[job.precision];
    while (low < high) {
      const row = (low + high) >> 1;
      let stillToGain = 0;
      for (const stop of this.turns.openBanks) {
        const move = loader.moveAt(stop, row);
        const gain = move >= FORBIDDEN ? Infinity : loader.limitOfEndings(stop) - loader.chanceInEnding(move, 0);
        stillToGain = Math.max(stillToGain, gain);
      }
      if (climb[Math.max(0, row - handedRows)]! * stillToGain < negligible) high = row;
      else low = row + 1;
    }
    return high;
  }
}
