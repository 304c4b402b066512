import { LaneTurns, type Numbers } from '../kernel/LaneTurns';
import { LANES } from '../kernel/layout';
import { NEGLIGIBLE_IN_TABLE } from '../turn/Climb';
import type { Front } from './route';
import { Drift } from './Drift';
import { handedAt, rowsHanded, type Handed } from './handed';
import type { Job, SeatJob } from './job';
import { FORBIDDEN } from './moves';
import type { TurnsInCircle } from './PairCircles';
import { StopLoader } from './StopLoader';

/** One seat's turns in a batch, on any ladder. */
export class SeatTurns implements TurnsInCircle {
  readonly circles: Uint8Array;
  readonly slots: Int32Array;
  readonly drift: Drift;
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
    this.slots = new Int32Array(this.circles.length);
    this.loaders = Array.from(this.circles, () => new StopLoader(job, seat));
    this.drift = new Drift(job, this.own, this.loaders);
  }

  /** `rungs` is by lane and seat. */
  moveTo(rungs: Int32Array, front: Front): void {
    const { own, job, seat, loaders } = this;
    const kind = own.moves.turn[rungs[seat]!]!;
    const turns = (this.turns = this.kernels[kind] ??= new LaneTurns(own.turns[kind]!.kernel));
    for (let lane = 0; lane < loaders.length; lane++) {
      const loader = loaders[lane]!;
      loader.moveTo(rungs, lane * job.seats.length, front);
      loader.loadFlat(turns, lane);
      this.slots[lane] = (loader.line + loader.rung) * (job.seats.length - 1);
    }
  }

  /** Gives the turns the worth of the other stops. Those may still be `error` from the truth. True if any is in a circle. */
  load(error: number): boolean {
    const { own, job, seat, loaders, turns } = this;
    const { handed } = job.table;
    if (job.needsSweeps) turns.tolerate(error);
    let top = 0;
    let entries = 1;
    for (let lane = 0; lane < loaders.length; lane++) {
      const loader = loaders[lane]!;
      const rows = handed ? rowsHanded(handed, 1 - seat, loader.rival) : 0;
      entries = Math.max(entries, rows + 1);
      top = this.topFrom(Math.max(top, rows + 1), loader, rows);
    }
    this.top = top;
    this.entries = entries;
    this.hasPlayed = false;
    let hasCircles = false;
    for (let lane = 0; lane < loaders.length; lane++) {
      const loader = loaders[lane]!;
      loader.loadRows(turns, lane, top);
      turns.throwsBelow[lane] = own.moves.throwsBelow[loader.rung]!;
      this.circles[lane] = loader.links.length > 0 ? 1 : 0;
      if (loader.links.length > 0) hasCircles = true;
    }
    return hasCircles;
  }

  play(given: Float64Array | null): Numbers {
    if (given) this.link(given);
    this.turns.run(this.top, 1, this.top, this.hasPlayed);
    this.hasPlayed = true;
    return this.turns.entries;
  }

  /** Once the table has the lanes' `slots`. */
  copyAfterBanks(lanes: number): void {
    const { afterBanks } = this.own;
    for (let lane = 0; afterBanks && lane < lanes; lane++) {
      const { rung, rival } = this.loaders[lane]!;
      const place = afterBanks.placeOf[rung]!;
      if (place >= 0)
        afterBanks.chances[rival * afterBanks.lineLength + place] = this.job.table.chances[this.slots[lane]!]!;
    }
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

  /** The first row, from `least` up, at which it changes the turn negligibly to count every stake as the highest. */
  private topFrom(least: number, loader: StopLoader, handedRows: number): number {
    const { own, job, seat } = this;
    const { rung, rival } = loader;
    let high = own.moves.top[rung]!;
    if (high <= least) return least;
    const { gifts, firstGift } = job.seats[(seat + 1) % job.seats.length]!.moves;
    if (gifts.length > 0) {
      const highest = Math.max(own.moves.throwsBelow[rung]!, firstGift[rival + 1]! - firstGift[rival]!);
      return Math.max(least, Math.min(high, highest));
    }
    if (!own.moves.endless[rung] || own.endings === 0) return high;
    // The lane before most often needs as much as this one.
    if (this.isEnough(least, loader, handedRows)) return least;
    if (this.isEnough(least + 1, loader, handedRows)) return least + 1;
    for (let low = least + 2; low < high;) {
      const row = (low + high) >> 1;
      if (this.isEnough(row, loader, handedRows)) high = row;
      else low = row + 1;
    }
    return high;
  }

  private isEnough(row: number, loader: StopLoader, handedRows: number): boolean {
    const { own } = this;
    const { openBanks } = this.turns;
    let stillToGain = 0;
    for (let at = 0; at < openBanks.length; at++) {
      const move = loader.moveAt(openBanks[at]!, row);
      if (move >= FORBIDDEN) return false;
      stillToGain = Math.max(stillToGain, loader.limitOfEndings(openBanks[at]!) - loader.chanceInEnding(move, 0));
    }
    const { climb } = own.turns[own.moves.turn[loader.rung]!]!;
    return climb[Math.max(0, row - handedRows)]! * stillToGain < NEGLIGIBLE_IN_TABLE;
  }
}
