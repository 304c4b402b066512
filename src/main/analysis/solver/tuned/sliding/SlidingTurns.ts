import { LaneTurns, type Numbers } from '../../kernel/LaneTurns';
import { NEGLIGIBLE_IN } from '../../turn/Climb';
import { BARRED } from '../../turn/PlainTurn';
import { SAFE } from '../endings';
import type { Job, SeatJob } from '../job';
import { WINS } from '../moves';
import type { TurnsInCircle } from '../PairCircles';
import { Lines } from '../scoreTable';
import { STAYS, type Slide } from './slide';

/** What `SeatTurns` does, for one of two seats whose ladder is a `Slide`. It looks up only the banks that are new. */
export class SlidingTurns implements TurnsInCircle {
  readonly circles: Uint8Array;
  readonly slots: Int32Array;
  private readonly turns: LaneTurns;
  /** By row and lane: the worth of a bank, barred or not. */
  private readonly banks: Numbers;
  /** By lane: the slots of the batch before. */
  private readonly slotsBefore: Int32Array;
  /** Where the worths go of the stops that leave every rung as it is. */
  private readonly links: Int32Array;
  private linkCount = 0;
  /** The `barring` that the kernel's stops have in every lane, or -1. */
  private barring = -1;
  private top = 0;
  private hasPlayed = false;
  private readonly firstLine: number;
  /** No turn is likely to gain so many steps. */
  private readonly furthest: number;
  private readonly job: Job;
  private readonly own: SeatJob;
  private readonly slide: Slide;
  private readonly seat: number;

  constructor(job: Job, seat: number) {
    this.job = job;
    this.seat = seat;
    this.own = job.seats[seat]!;
    this.slide = this.own.slide!;
    this.firstLine = new Lines(job.table, seat).first;
    const { kernel, climb } = this.own.turns[0]!;
    this.furthest = climb.filter((chance) => chance >= NEGLIGIBLE_IN[job.precision]).length;
    const { stops, lanes } = (this.turns = new LaneTurns(kernel));
    this.banks = stops.slice(0, (kernel.mostRows + 2) * lanes);
    this.links = new Int32Array(kernel.mostRows * kernel.part.stops.length * lanes);
    this.circles = new Uint8Array(lanes).fill(1);
    this.slots = new Int32Array(lanes).fill(-1);
    this.slotsBefore = new Int32Array(lanes);
  }

  /** `rungs` is by lane and seat. */
  moveTo(rungs: Int32Array): void {
    const { slots, slotsBefore, banks, seat, firstLine } = this;
    const { top: tops } = this.own.moves;
    const { chances } = this.job.table;
    const { unbarredFrom } = this.slide;
    const lanes = slots.length;
    let most = 0;
    slotsBefore.set(slots);
    for (let lane = 0; lane < lanes; lane++) {
      const rung = rungs[2 * lane + seat]!;
      slots[lane] = firstLine + rungs[2 * lane + 1 - seat]! * tops.length + rung;
      most = Math.max(most, Math.min(tops[rung]!, Math.max(this.furthest, unbarredFrom[rung]!)));
    }
    // A lane follows on from the one that had the same rival. Where this seat's rungs have stayed put, that is the next.
    const by = slotsBefore[1] === slots[1]! + 1 ? 0 : slotsBefore[0] === slots[1]! + 1 ? 1 : -1;
    const follows = slotsBefore[1 - by] === slots[1]! + 1;
    const known = this.top;
    const top = (this.top = this.topUpTo(most, follows ? known : 1, rungs));
    banks.copyWithin(2 * lanes + by, lanes, known * lanes);
    for (let lane = 0; lane < lanes; lane++) {
      const rung = rungs[2 * lane + seat]!;
      const above = slots[lane]! + 1;
      const from = lane - by;
      const slid = from >= 0 && from < lanes && slotsBefore[from] === above && rung + 1 < tops.length;
      if (slid) banks[lanes + lane] = chances[above]!;
      if (!slid || known + 1 < top) this.lookUp(lane, rung, rungs[2 * lane + 1 - seat]!, slid ? known + 1 : 1, top);
    }
    this.load(rungs);
  }

  play(given: Float64Array): Numbers {
    const { turns, links, linkCount } = this;
    const { stops, lanes } = turns;
    for (let at = 0; at < linkCount; at++) stops[links[at]!] = given[links[at]! & (lanes - 1)]!;
    turns.run(this.top, 1, this.top, this.hasPlayed);
    this.hasPlayed = true;
    return turns.entries;
  }

  private load(rungs: Int32Array): void {
    const { turns, banks, top, seat } = this;
    const { stops, lanes } = turns;
    const { banksFrom, barring } = this.slide;
    const { flat } = turns.kernel.part;
    // The rungs of a batch run in order, and most are barred like those of the batch before.
    const rung = rungs[seat]!;
    const isEven = barring[rung] === barring[rungs[2 * (lanes - 1) + seat]!];
    const isAsBefore = isEven && barring[rung] === this.barring;
    banks.fill(1, top * lanes, (top + 1) * lanes);
    for (let stop = 0; stop < flat.length; stop++) {
      const from = isAsBefore ? banksFrom[rung * flat.length + stop]! : 0;
      if (!flat[stop]) stops.set(banks.subarray(from * lanes, (top + 1) * lanes), turns.stopAt(stop, from));
    }
    if (!isAsBefore) this.bar(rungs);
    this.barring = isEven ? barring[rung]! : -1;
    this.hasPlayed = false;
  }

  /** Loads the flat stops, and the rows at which the others cannot bank. */
  private bar(rungs: Int32Array): void {
    const { turns, links, seat } = this;
    const { stops, lanes } = turns;
    const { otherwise, banksFrom } = this.slide;
    const { flat } = turns.kernel.part;
    let count = 0;
    for (let stop = 0; stop < flat.length; stop++) {
      const first = turns.stopAt(stop, 0);
      const move = otherwise[stop]!;
      for (let lane = 0; lane < lanes; lane++) {
        const end = first + banksFrom[rungs[2 * lane + seat]! * flat.length + stop]! * lanes;
        for (let at = first + lane; at < end; at += lanes) {
          if (move === STAYS) links[count++] = at;
          else stops[at] = move === WINS ? 1 : BARRED;
        }
      }
    }
    this.linkCount = count;
  }

  private lookUp(lane: number, rung: number, rival: number, from: number, end: number): void {
    const { banks } = this;
    const { chances } = this.job.table;
    const lanes = this.slots.length;
    const slot = this.slots[lane]!;
    const onLadder = Math.min(end, this.own.moves.top.length - rung);
    let row = from;
    for (; row < onLadder; row++) banks[row * lanes + lane] = chances[slot + row]!;
    for (; row < end; row++) banks[row * lanes + lane] = this.worthAt(rung + row, rival);
  }

  /** Of a bank that comes to so many rungs. Past the ladder lie its endings, and then leads that are safe. */
  private worthAt(total: number, rival: number): number {
    const { own, job } = this;
    const rungs = own.moves.top.length;
    if (total < rungs) return job.table.chances[this.firstLine + rival * rungs + total]!;
    const slot = total - rungs < own.endings ? own.endingSlots[rival * own.endings + total - rungs]! : SAFE;
    return slot === SAFE ? 1 : job.endingChances[2 * slot + (job.table.rotates ? 0 : this.seat)]!;
  }

  /** The first row, from `least` up, at which it changes the turns negligibly to count every stake as a win. */
  private topUpTo(most: number, least: number, rungs: Int32Array): number {
    const { own, seat, slots } = this;
    const { endless, top: tops } = own.moves;
    const { climb } = own.turns[0]!;
    const negligible = NEGLIGIBLE_IN[this.job.precision];
    let top = Math.min(least, most);
    for (let lane = 0; lane < slots.length && top < most; lane++) {
      const rung = rungs[2 * lane + seat]!;
      if (!endless[rung] || own.endings === 0) return most;
      top = Math.max(top, tops.length - rung, this.slide.unbarredFrom[rung]!);
      while (top < most && climb[top]! * (1 - this.worthAt(rung + top, rungs[2 * lane + 1 - seat]!)) >= negligible)
        top++;
    }
    return Math.min(top, most);
  }
}
