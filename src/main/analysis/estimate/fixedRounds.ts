import type { Outlook } from './finishing';

/** A seat in a match that ends after a number of rounds. */
export interface Scorer {
  score: number;
  /** The turns that it has left. */
  turns: number;
  meanTurn: number;
  /** Of gaining so many points. */
  outlookFor(points: number): Outlook;
}

/** The final scores are told apart in so many bands. */
const BANDS = 48;

/** Each seat's chance of having the highest score at the end, not yet scaled to a sum of 1. */
export function highestScoreChances(scorers: readonly Scorer[]): number[] {
  const spread = ({ turns, meanTurn }: Scorer): number => Math.sqrt(turns) * meanTurn;
  const mean = ({ score, turns, meanTurn }: Scorer): number => score + turns * meanTurn;
  const lowest = Math.max(...scorers.map((seat) => Math.max(seat.score, mean(seat) - 4 * spread(seat))));
  const width = (Math.max(...scorers.map((seat) => mean(seat) + 5 * spread(seat))) - lowest) / BANDS;
  const wins = scorers.map(() => 0);
  // Whoever ends below the first band has lost, since the leader's score is in it.
  let below = scorers.map(({ score, turns, outlookFor }) =>
    score < lowest ? outlookFor(lowest - score).shortAfter(turns) : 0,
  );
  for (let band = 0; band <= BANDS + 1; band++) {
    const top = lowest + 1 + band * width;
    const within = scorers.map(({ score, turns, outlookFor }) =>
      band > BANDS ? 1 : outlookFor(top - score).shortAfter(turns),
    );
    // The highest score is in this band. It is the likelier a seat's, the more of that seat's chance lies here.
    const highest = product(within) - product(below);
    const shares = within.map((chance, seat) => Math.max(0, chance - below[seat]!) / (chance + below[seat]! || 1));
    const total = shares.reduce((sum, share) => sum + share);
    if (highest > 0 && total > 0) shares.forEach((share, seat) => (wins[seat]! += (highest * share) / total));
    below = within;
  }
  return wins;
}

function product(chances: readonly number[]): number {
  return chances.reduce((all, chance) => all * chance);
}
