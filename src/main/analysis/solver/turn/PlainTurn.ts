import type { TurnPart } from './turnPart';

/** The worth of what the rules forbid. It is finite, so that no chance of 0 turns it into NaN. */
export const BARRED = -1e30;

const MOST_PASSES = 5000;

/**
 * One turn by backward induction over every stake, phase and option. A row is one stake, and the top row stands for
 * every higher one too. A worth is `width` numbers: the thrower makes the first as large as it can be, and the others,
 * which are the chances of the seats that follow, go along with it.
 */
export class PlainTurn {
  /** The caller's to fill, by row and stop: the worth of stopping there. */
  stops = new Float64Array();
  /** By row and landing: the worth of getting there. */
  landed = new Float64Array();
  /** By row and phase: the worth of throwing it. */
  private thrown = new Float64Array();
  private top = 0;
  private readonly part: TurnPart;
  private readonly width: number;

  constructor(part: TurnPart, width: number) {
    this.part = part;
    this.width = width;
  }

  /** Makes room for a turn with this top row. */
  reset(top: number): void {
    const { part, width } = this;
    this.top = top;
    if (this.stops.length >= (top + 1) * part.stops.length * width && this.landed.length > 0) return;
    this.stops = new Float64Array((top + 1) * part.stops.length * width);
    this.landed = new Float64Array((top + 1) * part.next.length * width);
    this.thrown = new Float64Array((top + 1) * part.phases.length * width);
  }

  /** Nobody may throw on from the row `throwsBelow`. */
  run(throwsBelow: number = Infinity): void {
    const { top, part, width, stops, landed } = this;
    // The top row leads back to itself, so it is raised from the worst stop until it stands still.
    let worst = 0;
    for (let stop = top * part.stops.length; stop < (top + 1) * part.stops.length; stop++) {
      if (stops[stop * width]! > BARRED) worst = Math.min(worst, stops[stop * width]!);
    }
    landed.fill(worst, top * part.next.length * width, (top + 1) * part.next.length * width);
    for (let pass = 0; pass < MOST_PASSES && this.sweep(top, top < throwsBelow) > 1e-14; pass++);
    for (let row = top - 1; row >= 0; row--) this.sweep(row, row < throwsBelow);
  }

  /** After `run`: one number of the worth of throwing a phase. */
  onThrow(row: number, phase: number, number: number = 0): number {
    return this.thrown[(Math.min(row, this.top) * this.part.phases.length + phase) * this.width + number]!;
  }

  /** Returns the most that a landing's worth changed. */
  private sweep(row: number, mayThrow: boolean): number {
    const { part, width, stops, thrown, landed } = this;
    const { next, stop } = part;
    let change = 0;
    for (let phase = -1, landing = 0; phase < part.phases.length; phase++) {
      const throwAt = (row * part.phases.length + phase) * width;
      if (phase >= 0 && mayThrow) {
        if (width === 1) thrown[throwAt] = weighThrow(part, phase, landed, row, this.top);
        else this.weighForAll(row, phase, throwAt);
      }
      for (; landing < next.length && next[landing] === phase; landing++) {
        const stopAt = (row * part.stops.length + stop[landing]!) * width;
        const throws = stop[landing]! < 0 || (phase >= 0 && mayThrow && thrown[throwAt]! > stops[stopAt]!);
        for (let number = 0, at = (row * next.length + landing) * width; number < width; number++, at++) {
          const worth = throws ? thrown[throwAt + number]! : stops[stopAt + number]!;
          change = Math.max(change, Math.abs(worth - landed[at]!));
          landed[at] = worth;
        }
      }
    }
    return change;
  }

  private weighForAll(row: number, phase: number, at: number): void {
    const { top, width, thrown, landed } = this;
    const { firstGroup, firstOption, chance, points, lands, next } = this.part;
    const landings = next.length;
    let sum = 0;
    for (let number = 1; number < width; number++) thrown[at + number] = 0;
    for (let group = firstGroup[phase]!, last = firstGroup[phase + 1]!; group < last; group++) {
      let best = -Infinity;
      let chosen = 0;
      for (let option = firstOption[group]!, end = firstOption[group + 1]!; option < end; option++) {
        const cell = (Math.min(row + points[option]!, top) * landings + lands[option]!) * width;
        if (landed[cell]! > best) best = landed[(chosen = cell)]!;
      }
      sum += chance[group]! * best;
      for (let number = 1; number < width; number++) thrown[at + number]! += chance[group]! * landed[chosen + number]!;
    }
    thrown[at] = sum;
  }
}

/** Where a worth is one number, nobody has to know which option is the best. */
export function weighThrow(part: TurnPart, phase: number, landed: Float64Array, row: number, top: number): number {
  const { firstGroup, firstOption, chance, points, lands } = part;
  const landings = part.next.length;
  let sum = 0;
  let option = firstOption[firstGroup[phase]!]!;
  for (let group = firstGroup[phase]!, last = firstGroup[phase + 1]!; group < last; group++) {
    let best = -Infinity;
    for (const end = firstOption[group + 1]!; option < end; option++) {
      const worth = landed[Math.min(row + points[option]!, top) * landings + lands[option]!]!;
      if (worth > best) best = worth;
    }
    sum += chance[group]! * best;
  }
  return sum;
}
