import { outOfReach } from '../limits';
import type { TurnPart } from './turnPart';

/** A chance so small that leaving it out stays far below the solver's tolerance. */
export const NEGLIGIBLE = 1e-11;

/** For rough numbers, it is far under their rounding. */
export const NEGLIGIBLE_IN = { fine: NEGLIGIBLE, rough: 1e-9 };

const MOST_ROWS = 20_000;
/** Stakes times options in one turn. */
const MOST_WORK = 3e8;

/** The best chance that a turn gains so many more steps, from any phase. It is worked out as far as it is asked for. */
export class Climb {
  private readonly part: TurnPart;
  private readonly chances = [1];
  /** By steps to gain, then by phase, after a 0 for "no next phase". */
  private byPhase: Float64Array;

  constructor(part: TurnPart) {
    this.part = part;
    this.byPhase = new Float64Array(64 * (part.phases.length + 1));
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
    const { phases, firstGroup, firstOption, chance, points, lands, next } = this.part;
    const steps = this.chances.length;
    if (steps > Math.min(MOST_ROWS, MOST_WORK / points.length)) {
      throw outOfReach(
        this.chances.at(-1)! > 1 - 1e-3
          ? 'a player risks next to nothing by throwing on, so no lead is safe'
          : 'a turn has too many stakes and throws to weigh',
      );
    }
    const width = phases.length + 1;
    if (this.byPhase.length <= steps * width) {
      const grown = new Float64Array(2 * steps * width);
      grown.set(this.byPhase);
      this.byPhase = grown;
    }
    const { byPhase } = this;
    let most = 0;
    for (let phase = 0; phase < phases.length; phase++) {
      let sum = 0;
      for (let group = firstGroup[phase]!; group < firstGroup[phase + 1]!; group++) {
        let best = 0;
        for (let option = firstOption[group]!; option < firstOption[group + 1]!; option++) {
          const left = steps - points[option]!;
          const onward = left <= 0 ? 1 : byPhase[left * width + next[lands[option]!]! + 1]!;
          if (onward > best) best = onward;
        }
        sum += chance[group]! * best;
      }
      byPhase[steps * width + phase + 1] = sum;
      most = Math.max(most, sum);
    }
    this.chances.push(most);
  }
}
