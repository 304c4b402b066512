import type { LaneTurns, Numbers } from '../kernel/LaneTurns';
import { BARRED } from '../turn/PlainTurn';
import { SAFE } from './endings';
import { handedAt, type Handed } from './handed';
import type { Job, SeatJob } from './job';
import { FIRST_ENDING, FORBIDDEN } from './ladder';
import { lineAfter } from './scoreTable';

/** In steps: how near the target the chances stop changing smoothly, and the furthest look for a like slot. */
const NEAR_TARGET = 12;
const MOST_STEPS = 60;
const LEAST_CHANCE = 1e-6;

/** Looks up what each stop of one seat's turn is worth, for one choice of rungs at a time. */
export class StopLoader {
  /** Where the worths go of the stops that leave every rung as it is, and so are not known yet. */
  readonly links: number[] = [];
  /** The seat's own rung, and with two players the other's. */
  rung = 0;
  rival = 0;
  private line = 0;
  private endingLine = 0;
  private sum = 0;
  private solvedFrom = 0;
  private foresees = false;
  /** By seat: the rungs of this turn, and scratch space for those after it. */
  private readonly rungs: Int32Array;
  private readonly moved: Int32Array;
  private readonly job: Job;
  private readonly own: SeatJob;
  private readonly other: SeatJob;
  private readonly seat: number;
  private readonly next: number;
  private readonly seatInEndings: number;

  constructor(job: Job, seat: number) {
    this.job = job;
    this.seat = seat;
    this.next = (seat + 1) % job.seats.length;
    this.seatInEndings = job.table.rotates ? 0 : seat;
    this.own = job.seats[seat]!;
    this.other = job.seats[this.next]!;
    this.rungs = new Int32Array(job.seats.length);
    this.moved = new Int32Array(job.seats.length);
  }

  /** The seats' rungs are in `choices`, from `first` on. */
  moveTo(choices: Int32Array, first: number, solvedFrom: number): void {
    const { job, own, seat, rungs } = this;
    this.solvedFrom = solvedFrom;
    this.foresees = job.foresees[0] === 1;
    this.sum = 0;
    for (let at = 0; at < rungs.length; at++) this.sum += rungs[at] = choices[first + at]!;
    this.rung = rungs[seat]!;
    this.rival = rungs[this.next]!;
    this.line = lineAfter(job.table, seat, rungs);
    if (own.endings === 0) return;
    this.endingLine = ((((this.line / job.table.rungs[seat]!.length) | 0) * own.endings) % own.endingSlots.length) | 0;
  }

  moveAt(stop: number, row: number): number {
    const { first, top, to } = this.own.moves;
    return to[first[this.rung]! + stop * (top[this.rung]! + 1) + Math.min(row, top[this.rung]!)]!;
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

  load(turns: LaneTurns, lane: number, top: number): void {
    const { flat } = turns.kernel.part;
    const { handed } = this.job.table;
    for (let stop = 0; stop < flat.length; stop++) {
      const first = turns.stopAt(stop, 0) + lane;
      if (flat[stop]) {
        this.put(turns, first, this.moveAt(stop, 0), this.rival);
        continue;
      }
      const giftsFrom = this.other.moves.gifts.length > 0 ? this.own.moves.throwsBelow[this.rung]! : Infinity;
      this.loadBanks(turns, first, stop, Math.min(top, giftsFrom - 1), top);
      if (giftsFrom <= top) this.loadGifts(turns, first, stop, giftsFrom, top);
      if (this.other.moves.overtaken[this.rival] !== this.rival) this.loadOvertaking(turns, first, stop, top);
      if (handed) this.loadHanded(turns, first, stop, top, handed);
    }
  }

  /** Puts the worth of a move, which leaves the next seat on the rung `rival`, into the kernel's stops. */
  put(turns: LaneTurns, at: number, move: number, rival: number): void {
    const { stops, lanes, cellLength } = turns;
    const { moved, rungs } = this;
    if (move < 0) {
      for (let number = 0; number * lanes < cellLength; number++) {
        stops[at + number * lanes] = move !== FORBIDDEN ? this.chanceInEnding(move, number) : number === 0 ? BARRED : 0;
      }
      return;
    }
    if (move === this.rung && rival === this.rival) return void this.links.push(at);
    const isSolved = move + rival > this.rung + this.rival;
    if (rungs.length === 2 && (isSolved || !this.foresees)) {
      const from = this.line + (rival - this.rival) * this.own.moves.top.length + move;
      stops[at] = isSolved ? this.job.table.chances[from]! : this.job.before[from]!;
      return;
    }
    for (let seat = 0; seat < rungs.length; seat++) moved[seat] = rungs[seat]!;
    moved[this.seat] = move;
    moved[this.next] = rival;
    const { chances } = this.job.table;
    const from = this.slotMoved();
    if (!isSolved) return this.foresee(turns, at, from);
    for (let number = 0; number * lanes < cellLength; number++) stops[at + number * lanes] = chances[from + number]!;
  }

  private slotMoved(): number {
    const { job, seat, moved } = this;
    return (lineAfter(job.table, seat, moved) + moved[seat]!) * (moved.length - 1);
  }

  /**
   * This sweep has yet to come to the slot of `moved`. It will change it much as it has changed those where the scores
   * are a little higher, and as much higher again. Where no sweep has been, the odds are taken to run on from those.
   */
  private foresee({ stops, lanes, cellLength }: LaneTurns, at: number, from: number): void {
    const { moved, seat, job } = this;
    const { before } = job;
    const { chances } = job.table;
    let short = this.sum + 1;
    // Next to the target a step makes too much of a difference, so a rival who is there stays put.
    let rising = 1 << seat;
    for (let each = 0; each < moved.length; each++) {
      short -= moved[each]!;
      if (job.seats[each]!.moves.room[moved[each]!]! > NEAR_TARGET) rising |= 1 << each;
    }
    const isUnseen = this.sum + 1 - short < this.solvedFrom;
    let steps = 0;
    if (this.foresees && (isUnseen || rising === (1 << moved.length) - 1)) {
      for (; short > 0 && steps < MOST_STEPS; steps++) short -= this.raise(rising);
    }
    const near = short <= 0 ? this.slotMoved() : -1;
    const hasRoom = near >= 0 && job.seats[seat]!.moves.room[moved[seat]!]! > steps;
    for (; hasRoom && steps > 0; steps--) this.raise(rising);
    const far = hasRoom ? this.slotMoved() : near;
    for (let number = 0; number * lanes < cellLength; number++) {
      let chance = before[from + number]!;
      if (near >= 0 && isUnseen) {
        chance = 1 / (1 + oddsAgainst(chances[near + number]!) ** 2 / oddsAgainst(chances[far + number]!));
      } else if (near >= 0) {
        const nearChange = chances[near + number]! - before[near + number]!;
        chance += 2 * nearChange - (chances[far + number]! - before[far + number]!);
      }
      stops[at + number * lanes] = Math.min(1, Math.max(0, chance));
    }
  }

  /** Adds a step to the scores of these seats, a bit for each, and returns how many rungs that makes. */
  private raise(seats: number): number {
    const { moved, job } = this;
    let rungs = 0;
    for (let seat = 0; seat < moved.length; seat++) {
      if (!(seats & (1 << seat))) continue;
      const higher = job.seats[seat]!.moves.higher[moved[seat]!]!;
      rungs += higher - moved[seat]!;
      moved[seat] = higher;
    }
    return rungs;
  }

  /** Most of a solve's look-ups are these, so the usual moves of two players are spelt out. */
  private loadBanks(turns: LaneTurns, first: number, stop: number, last: number, top: number): void {
    const { job, own, rung, rival } = this;
    const { stops, cellLength } = turns;
    const { to, stretches } = own.moves;
    const ownTop = own.moves.top[rung]!;
    const from = own.moves.first[rung]! + stop * (ownTop + 1);
    const plain = job.seats.length === 2 ? Math.min(last + 1, top, ownTop) : 0;
    const stretch = (rung * own.moves.mostStops + stop) * 3;
    const stretchFrom = stretches[stretch]!;
    for (let row = 0, at = first; row <= last; row++, at += cellLength) {
      const move = to[from + (row < top && row < ownTop ? row : ownTop)]!;
      if (row === stretchFrom && row < plain) {
        const rows = Math.min(plain, stretches[stretch + 1]!) - row;
        copyEvery(job.table.chances, this.line + move, stretches[stretch + 2]!, stops, at, cellLength, rows);
        row += rows - 1;
        at += (rows - 1) * cellLength;
      } else if (move > rung && plain > 0) {
        stops[at] = job.table.chances[this.line + move]!;
      } else if (move < 0 && plain > 0) {
        stops[at] = move === FORBIDDEN ? BARRED : this.chanceInEnding(move, 0);
      } else {
        this.put(turns, at, move, rival);
      }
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
    const hand = ('offers' in ending ? (ending.offers ?? 0) : 0) % handed.hands;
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
  toBy: number,
  count: number,
): void {
  for (const end = to + count * toBy; to < end; from += by, to += toBy) target[to] = source[from]!;
}

function oddsAgainst(chance: number): number {
  return Math.max(LEAST_CHANCE, 1 - chance) / Math.max(LEAST_CHANCE, chance);
}
