import { diceOffered } from '../../../game/turn/phase';
import type { LaneTurns, Numbers } from '../kernel/LaneTurns';
import { BARRED } from '../turn/PlainTurn';
import type { Front } from './route';
import { SAFE } from './endings';
import { Foresight } from './Foresight';
import { handedAt, type Handed } from './handed';
import type { Job, SeatJob } from './job';
import { FIRST_ENDING, FORBIDDEN } from './moves';
import { Lines } from './scoreTable';
import { STRETCH } from './stretches';

/** Looks up what each stop of one seat's turn is worth, for one choice of rungs at a time. */
export class StopLoader {
  /** Where the worths go of the stops that leave every rung as it is, and so are not known yet. */
  readonly links: number[] = [];
  /** The seat's own rung, and with two players the other's. */
  rung = 0;
  rival = 0;
  /** The first slot of all that can follow the turn. */
  line = 0;
  /** After `loadFlat`: the sum of the worths that came from the table, and their number. */
  flatWorth = 0;
  flatStops = 0;
  private endingLine = 0;
  private front!: Front;
  /** By seat: the rungs of this turn, and scratch space for those after it. */
  private readonly rungs: Int32Array;
  private readonly moved: Int32Array;
  private readonly lines: Lines;
  private readonly foresight: Foresight;
  private readonly job: Job;
  private readonly own: SeatJob;
  private readonly other: SeatJob;
  private readonly seat: number;
  private readonly next: number;
  private readonly seatInEndings: number;

  constructor(job: Job, seat: number) {
    this.job = job;
    this.foresight = new Foresight(job, seat);
    this.lines = new Lines(job.table, seat);
    this.seat = seat;
    this.next = (seat + 1) % job.seats.length;
    this.seatInEndings = job.table.rotates ? 0 : seat;
    this.own = job.seats[seat]!;
    this.other = job.seats[this.next]!;
    this.rungs = new Int32Array(job.seats.length);
    this.moved = new Int32Array(job.seats.length);
  }

  /** The seats' rungs are in `choices`, from `first` on. */
  moveTo(choices: Int32Array, first: number, front: Front): void {
    const { job, own, seat, rungs } = this;
    this.front = front;
    if (this.links.length > 0) this.links.length = 0;
    for (let at = 0; at < rungs.length; at++) rungs[at] = choices[first + at]!;
    this.rung = rungs[seat]!;
    this.rival = rungs[this.next]!;
    this.line = this.lines.after(rungs);
    if (own.endings === 0) return;
    this.endingLine = (((this.line - this.lines.first) / job.table.rungs[seat]!.length) | 0) * own.endings;
  }

  moveAt(stop: number, row: number): number {
    const { first, top, to } = this.own.moves;
    return to[first[this.rung]! + stop * (top[this.rung]! + 1) + Math.min(row, top[this.rung]!)]!;
  }

  /** The end of the first stretch, which has the stakes that are too low to bank at this stop. */
  firstBankAt(stop: number): number {
    const { all, first, mostStops } = this.own.stretches;
    return all[first[this.rung * mostStops + stop]! + STRETCH.rows]!;
  }

  /** The chance of the seat so far ahead after a move that is an ending, or wins. */
  chanceInEnding(move: number, ahead: number): number {
    const { job, own } = this;
    const slot = move <= FIRST_ENDING ? own.endingSlots[this.endingLine + FIRST_ENDING - move]! : SAFE;
    if (slot === SAFE) return ahead === 0 ? 1 : 0;
    const seats = this.rungs.length;
    const seat = this.seatInEndings + ahead;
    return job.endingChances[slot * seats + (seat < seats ? seat : seat - seats)]!;
  }

  /** The most that an ending at this stop can be worth, where the rival may take its stake. */
  limitOfEndings(stop: number): number {
    const { handedEndings, moves } = this.own;
    if (handedEndings.length === 0 || this.job.table.handed!.bars) return 1;
    const stops = handedEndings.length / (moves.top.length * this.other.moves.top.length);
    return handedEndings[(this.rival * moves.top.length + this.rung) * stops + stop]!;
  }

  /** Loads the stops to which the stake makes no difference. */
  loadFlat(turns: LaneTurns, lane: number): void {
    const { flat } = turns.kernel.part;
    this.flatWorth = this.flatStops = 0;
    for (let stop = 0; stop < flat.length; stop++) {
      if (!flat[stop]) continue;
      const at = turns.stopAt(stop, 0) + lane;
      const move = this.moveAt(stop, 0);
      this.put(turns, at, move, this.rival);
      if (move < 0 || move === this.rung) continue;
      this.flatWorth += turns.stops[at]!;
      this.flatStops++;
    }
  }

  /** Loads the others, up to the row `top`. */
  loadRows(turns: LaneTurns, lane: number, top: number): void {
    const { flat } = turns.kernel.part;
    const { handed } = this.job.table;
    for (let stop = 0; stop < flat.length; stop++) {
      if (flat[stop]) continue;
      const first = turns.stopAt(stop, 0) + lane;
      const giftsFrom = this.other.moves.gifts.length > 0 ? this.own.moves.throwsBelow[this.rung]! : top + 1;
      this.loadBanks(turns, first, stop, Math.min(top + 1, giftsFrom), top);
      if (giftsFrom <= top) this.loadGifts(turns, first, stop, giftsFrom, top);
      if (this.other.moves.overtaken[this.rival] !== this.rival) this.loadOvertaking(turns, first, stop, top);
      if (handed) this.loadHanded(turns, first, stop, top, handed);
    }
  }

  /** Puts the worth of a move, which leaves the next seat on the rung `rival`, into the kernel's stops. */
  private put(turns: LaneTurns, at: number, move: number, rival: number): void {
    const { stops, lanes } = turns;
    const { moved, rungs, job } = this;
    const width = rungs.length - 1;
    if (move < 0) {
      for (let number = 0; number < width; number++) {
        stops[at + number * lanes] = move !== FORBIDDEN ? this.chanceInEnding(move, number) : number === 0 ? BARRED : 0;
      }
      return;
    }
    if (move === this.rung && rival === this.rival) return void this.links.push(at);
    const isSolved = move + rival > this.rung + this.rival;
    if (isSolved || job.foresees[0] === 0) {
      // Only between two players can a turn move the rival.
      const from = (this.line + (rival - this.rival) * this.own.moves.top.length + move) * width;
      const chances = isSolved ? job.table.chances : job.before;
      for (let number = 0; number < width; number++) stops[at + number * lanes] = chances[from + number]!;
      return;
    }
    for (let seat = 0; seat < rungs.length; seat++) moved[seat] = rungs[seat]!;
    moved[this.seat] = move;
    moved[this.next] = rival;
    this.foresight.lookAt(moved, this.rung, this.front);
    for (let number = 0; number < width; number++) stops[at + number * lanes] = this.foresight.chance(number);
  }

  /** The rows below `end`, a stretch at a time. From `top` up, or from this rung's own, they count as the highest. */
  private loadBanks(turns: LaneTurns, first: number, stop: number, end: number, top: number): void {
    const { own, rung } = this;
    const { cellLength } = turns;
    const { all, mostStops, first: firsts } = own.stretches;
    const ownTop = own.moves.top[rung]!;
    const below = Math.min(end, top, ownTop);
    for (let row = 0, at = firsts[rung * mostStops + stop]!; row < below; at += STRETCH.length) {
      const rows = Math.min(below - row, all[at + STRETCH.rows]!);
      this.loadStretch(turns, first + row * cellLength, all[at + STRETCH.move]!, all[at + STRETCH.by]!, rows);
      row += rows;
    }
    if (below < end) this.loadStretch(turns, first + below * cellLength, this.moveAt(stop, ownTop), 0, end - below);
  }

  private loadStretch(turns: LaneTurns, at: number, move: number, by: number, rows: number): void {
    const { job, links } = this;
    const { stops, lanes, cellLength } = turns;
    const width = this.rungs.length - 1;
    const end = at + rows * cellLength;
    const { afterBanks } = this.own;
    if (by > 0 && afterBanks) {
      const from = this.rival * afterBanks.lineLength + afterBanks.placeOf[move]!;
      return copyRun(afterBanks.chances, from, stops, at, end, cellLength);
    }
    if (by === 0) this.put(turns, at, move, this.rival);
    if (move === this.rung) {
      for (let link = at + cellLength; link < end; link += cellLength) links.push(link);
      return;
    }
    for (let number = 0, to = at; number < width; number++, to += lanes) {
      if (by === 0) repeat(stops, to, end, cellLength);
      else if (by > 0)
        copyEvery(job.table.chances, (this.line + move) * width + number, by * width, stops, to, end, cellLength);
      else this.copyEndings(move, number, stops, to, end, cellLength);
    }
  }

  private copyEndings(move: number, ahead: number, target: Numbers, to: number, end: number, toBy: number): void {
    const { endingChances } = this.job;
    const { endingSlots } = this.own;
    const seats = this.rungs.length;
    const seat = (this.seatInEndings + ahead) % seats;
    const safe = ahead === 0 ? 1 : 0;
    for (let from = this.endingLine + FIRST_ENDING - move; to < end; from++, to += toBy) {
      const slot = endingSlots[from]!;
      target[to] = slot === SAFE ? safe : endingChances[slot * seats + seat]!;
    }
  }

  private loadGifts(turns: LaneTurns, first: number, stop: number, from: number, top: number): void {
    const { firstGift, gifts } = this.other.moves;
    const [firstOwn, end] = [firstGift[this.rival]!, firstGift[this.rival + 1]!];
    for (let row = from; row <= top; row++) {
      const rival = firstOwn + row < end ? gifts[firstOwn + row]! : this.rival;
      this.put(turns, first + row * turns.cellLength, this.moveAt(stop, row), rival);
    }
  }

  private loadOvertaking(turns: LaneTurns, first: number, stop: number, top: number): void {
    const { own, other, rung, rival } = this;
    const { stops, cellLength } = turns;
    const { chances } = this.job.table;
    const { score, to } = own.moves;
    const passed = other.moves.score[rival]!;
    if (score[rung]! >= passed) return;
    const fallen = other.moves.overtaken[rival]!;
    const line = this.line + (fallen - rival) * score.length;
    const ownTop = own.moves.top[rung]!;
    const from = own.moves.first[rung]! + stop * (ownTop + 1);
    for (let row = 1, at = first + cellLength; row < top && row <= ownTop; row++, at += cellLength) {
      const move = to[from + row]!;
      if (move < 0 || score[move]! <= passed) continue;
      if (move + fallen > rung + rival) stops[at] = chances[line + move]!;
      else this.put(turns, at, move, fallen);
    }
  }

  private loadHanded(turns: LaneTurns, first: number, stop: number, top: number, handed: Handed): void {
    const { own, seat, rung, rival } = this;
    const { stops, cellLength } = turns;
    const { handedEndings, moves } = own;
    const ending = turns.kernel.part.stops[stop]!;
    const hand = (diceOffered(ending) ?? 0) % handed.hands;
    const [chances, limit] = [handed.chances[seat]!, this.limitOfEndings(stop)];
    const rows = handedEndings.length / this.other.moves.top.length;
    for (let row = 1, at = first + cellLength; row <= top; row++, at += cellLength) {
      const move = this.moveAt(stop, row);
      if (move >= 0 && moves.score[move]! > moves.score[rung]! && row < top) {
        stops[at] = chances[handedAt(handed, seat, move, rival, handed.fixedRow || row) + hand]!;
      } else if (move <= FIRST_ENDING && handed.bars) {
        stops[at] = Math.max(stops[at]!, handedEndings[rival * rows + Math.min(row, rows - 1)]!);
      } else if (move <= FIRST_ENDING) {
        stops[at] = Math.min(stops[at]!, limit);
      }
    }
  }
}

function copyEvery(
  source: Float64Array,
  from: number,
  by: number,
  target: Numbers,
  to: number,
  end: number,
  toBy: number,
): void {
  for (; to < end; from += by, to += toBy) target[to] = source[from]!;
}

function copyRun(source: Float32Array, from: number, target: Numbers, to: number, end: number, toBy: number): void {
  for (; to < end; from++, to += toBy) target[to] = source[from]!;
}

function repeat(target: Numbers, from: number, end: number, by: number): void {
  for (let to = from + by, worth = target[from]!; to < end; to += by) target[to] = worth;
}
