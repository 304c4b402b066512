import type { TrendPoint } from '../../../../shared/model/stats';

const MOST_POINTS = 120;

interface Stretch {
  matches: number;
  at: number;
  sum: number;
  weight: number;
  latest: number;
}

/** A figure over any number of matches, in few points: when they run out, each comes to stand for twice as many. */
export class Trend {
  #stretches: Stretch[] = [];
  #matchesInOne = 1;

  /** A point's value is its sums over its weights. */
  add(at: number, sum: number, weight: number = 1): void {
    const last = this.#stretches.at(-1);
    if (last && last.matches < this.#matchesInOne)
      return extend(last, { matches: 1, at, sum, weight, latest: sum / weight });
    if (this.#stretches.length === MOST_POINTS) this.#halve();
    this.#stretches.push({ matches: 1, at, sum, weight, latest: sum / weight });
  }

  #halve(): void {
    const all = this.#stretches;
    this.#stretches = all.filter((_, index) => index % 2 === 0);
    this.#stretches.forEach((stretch, index) => extend(stretch, all[2 * index + 1]));
    this.#matchesInOne *= 2;
  }

  /** A running figure, such as a rating, wants the `latest` value of each stretch and not its mean. */
  points(show: 'mean' | 'latest' = 'mean'): TrendPoint[] {
    let match = 0;
    return this.#stretches.map(({ matches, at, sum, weight, latest }) => ({
      match: (match += matches),
      at,
      value: show === 'mean' ? sum / weight : latest,
    }));
  }
}

function extend(stretch: Stretch, next: Stretch | undefined): void {
  if (!next) return;
  stretch.matches += next.matches;
  stretch.at = next.at;
  stretch.latest = next.latest;
  stretch.sum += next.sum;
  stretch.weight += next.weight;
}
