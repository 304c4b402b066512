import { outOfReach } from '../limits';
import { weighThrow } from './PlainTurn';
import type { TurnPart } from './turnPart';

/** A chance so small that leaving it out stays far below the solver's tolerance. */
export const NEGLIGIBLE = 1e-11;

/** A table's circles are closed less finely than this. */
export const NEGLIGIBLE_IN_TABLE = 1e-9;

const MOST_ROWS = 20_000;
/** Stakes times options in one turn. */
const MOST_WORK = 3e8;

/** The best chance that a turn gains so many more steps, from any phase. It is worked out as far as it is asked for. */
export class Climb {
  private readonly part: TurnPart;
  private readonly chances = [1];
  /** By row and landing. The row `top` has no step left to gain, and each row under it has one more. */
  private landed: Float64Array;
  private top = 0;

  constructor(part: TurnPart) {
    this.part = part;
    this.landed = new Float64Array(part.next.length).fill(1);
  }

  chanceOf(steps: number): number {
    while (this.chances.length <= steps && this.chances.at(-1)! >= NEGLIGIBLE) this.extend();
    return steps <= 0 ? 1 : (this.chances[steps] ?? 0);
  }

  /** The fewest steps whose chance is negligible, or `most` if that is fewer. */
  furthest(most: number = Infinity): number {
    this.chanceOf(most);
    return Math.min(most, this.chances.length - 1);
  }

  /** No turn gains more on average, if gains past `most` count as that. */
  meanUpTo(most: number): number {
    const furthest = this.furthest(most);
    return this.chances.slice(1, furthest + 1).reduce((sum, chance) => sum + chance, 0);
  }

  private extend(): void {
    const { phases, points, next } = this.part;
    const steps = this.chances.length;
    if (steps > Math.min(MOST_ROWS, MOST_WORK / points.length)) {
      throw outOfReach(
        this.chances.at(-1)! > 1 - 1e-3
          ? 'a player risks next to nothing by throwing on, so no lead is safe'
          : 'a turn has too many stakes and throws to weigh',
      );
    }
    if (steps > this.top) this.addRows(Math.max(64, steps));
    const { part, landed, top } = this;
    const row = top - steps;
    let most = 0;
    for (let phase = 0, landing = 0; phase < phases.length; phase++) {
      const chance = weighThrow(part, phase, landed, row, top);
      for (; landing < next.length && next[landing]! <= phase; landing++) {
        if (next[landing] === phase) landed[row * next.length + landing] = chance;
      }
      most = Math.max(most, chance);
    }
    this.chances.push(most);
  }

  private addRows(rows: number): void {
    const added = rows * this.part.next.length;
    const grown = new Float64Array(added + this.landed.length);
    grown.set(this.landed, added);
    this.landed = grown;
    this.top += rows;
  }
}
