import { LaneTurns } from '../kernel/LaneTurns';
import { LANES } from '../kernel/layout';
import { NEGLIGIBLE } from '../turn/Climb';
import { BARRED } from '../turn/PlainTurn';
import { SAFE } from './endings';
import type { Job, SeatJob } from './job';
import { FIRST_ENDING, FORBIDDEN } from './ladder';
import { lineAfter } from './scoreTable';

/** One seat's turns in a batch, a choice of rungs to a lane. */
export class SeatTurns {
  /** By lane: whether some stop leaves every rung as it is, so that its worth is not known yet. */
  readonly circles = new Uint8Array(LANES);
  /** Where the worths of those stops go. */
  private readonly links: number[] = [];
  private readonly kernels: (LaneTurns | undefined)[] = [];
  private turns!: LaneTurns;
  private top = 0;
  private readonly job: Job;
  private readonly own: SeatJob;
  private readonly seat: number;
  /** Each lane's rungs, which the caller changes from batch to batch. */
  private readonly rungs: Int32Array;

  constructor(job: Job, seat: number, rungs: Int32Array) {
    this.job = job;
    this.own = job.seats[seat]!;
    this.seat = seat;
    this.rungs = rungs;
  }

  /** Gives the turns the worth of each stop. In the first sweep, a fall leads to a slot that has to be guessed. */
  load(isFirstSweep: boolean): void {
    const { own, rungs, seat } = this;
    const kind = own.moves.turn[rungs[seat]!]!;
    this.turns = this.kernels[kind] ??= new LaneTurns(own.turns[kind]!.kernel);
    this.links.length = this.top = 0;
    for (let lane = 0; lane < LANES; lane++) this.top = Math.max(this.top, this.topOf(lane, kind));
    for (let lane = 0; lane < LANES; lane++) {
      const linksBefore = this.links.length;
      this.loadLane(lane, isFirstSweep);
      this.circles[lane] = this.links.length > linksBefore ? 1 : 0;
    }
  }

  /** `given` is the worth of the stops that change nothing. Both it and the result are cells of the kernel. */
  play(given: Float64Array): Float64Array {
    const { stops, cellLength, entries } = this.turns;
    for (const link of this.links) {
      for (let at = link % LANES, to = link; at < cellLength; at += LANES, to += LANES) stops[to] = given[at]!;
    }
    this.turns.run(this.top);
    return entries;
  }

  private loadLane(lane: number, isFirstSweep: boolean): void {
    const { job, own, seat, rungs, turns, top } = this;
    const { chances } = job.table;
    const { stops, cellLength } = turns;
    const { to } = own.moves;
    const { flat } = turns.kernel.part;
    const width = cellLength / LANES;
    const rung = rungs[lane * job.seats.length + seat]!;
    const line = lineAfter(job.table, seat, rungs, lane * job.seats.length);
    const ownTop = own.moves.top[rung]!;
    const endingLine = this.endingLine(line);
    for (let stop = 0; stop < flat.length; stop++) {
      const first = own.moves.first[rung]! + stop * (ownTop + 1);
      const last = flat[stop] ? 0 : top;
      for (let row = 0, at = turns.stopAt(stop, 0) + lane; row <= last; row++, at += cellLength) {
        const move = to[first + (row < last && row < ownTop ? row : ownTop)]!;
        if (move === rung) {
          this.links.push(at);
        } else if (move >= 0) {
          const from = (move < rung && isFirstSweep ? this.likeFall(line, rung, move) : line + move) * width;
          stops[at] = chances[from]!;
          for (let number = 1; number < width; number++) stops[at + number * LANES] = chances[from + number]!;
        } else {
          const slot = move <= FIRST_ENDING ? own.endingSlots[endingLine + FIRST_ENDING - move]! : SAFE;
          stops[at] = move === FORBIDDEN ? BARRED : slot === SAFE ? 1 : this.chanceInEnding(slot, 0);
          for (let number = 1; number < width; number++) {
            stops[at + number * LANES] = slot === SAFE ? 0 : this.chanceInEnding(slot, number);
          }
        }
      }
    }
  }

  private endingLine(line: number): number {
    const { own, job, seat } = this;
    return own.endings > 0 ? ((line / job.table.rungs[seat]!.length) * own.endings) % own.endingSlots.length : 0;
  }

  private chanceInEnding(slot: number, ahead: number): number {
    const { job, seat } = this;
    const seats = job.seats.length;
    return job.endingChances[slot * seats + (((job.table.rotates ? 0 : seat) + ahead) % seats)]!;
  }

  /** A slot already solved that is like the one after a fall: the last rival gains what this seat would lose. */
  private likeFall(line: number, rung: number, fallen: number): number {
    const { rungs } = this.job.table;
    const [own, rival] = [rungs[this.seat]!.length, rungs.at(this.seat - 1)!.length];
    const gain = Math.min(rung + 1 - fallen, rival - 1 - ((line / own) % rival));
    return line + gain * own + Math.min(rung + 1, own - 1);
  }

  /** Where no stake is enough: the row from which it changes the turn negligibly to count every bank as a win. */
  private topOf(lane: number, kind: number): number {
    const { job, own, seat, rungs } = this;
    const rung = rungs[lane * job.seats.length + seat]!;
    let [low, high] = [1, own.moves.top[rung]!];
    if (!own.moves.endless[rung] || this.turns.openBanks.length === 0) return high;
    const first = own.moves.first[rung]! + this.turns.openBanks[0]! * (high + 1);
    const endingLine = this.endingLine(lineAfter(job.table, seat, rungs, lane * job.seats.length));
    const { climb } = own.turns[kind]!;
    while (low < high) {
      const row = (low + high) >> 1;
      const move = own.moves.to[first + row]!;
      const slot = move <= FIRST_ENDING ? own.endingSlots[endingLine + FIRST_ENDING - move]! : null;
      if (slot === SAFE || (slot !== null && climb[row]! * (1 - this.chanceInEnding(slot, 0)) < NEGLIGIBLE)) high = row;
      else low = row + 1;
    }
    return high;
  }
}
