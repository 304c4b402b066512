import type { Player } from '../../../../shared/model/history';
import { FIRST_RATING, type PlayerStats } from '../../../../shared/model/stats';

/** The most that one match can move a rating. */
const RATING_STEP = 24;
/** A lead of this much in rating means odds of ten to one. */
const RATING_SCALE = 400;

export interface SeatResult {
  player: number;
  score: number;
  share: number;
  resigned: number;
  turns: number;
  farkles: number;
  banked: number;
  bestTurn: number;
}

/** Above 0 if `a` finished ahead of `b`. Winners come first and those who resigned last; scores order the rest. */
export function compareSeats(a: SeatResult, b: SeatResult): number {
  return Math.sign(a.share - b.share || b.resigned - a.resigned || a.score - b.score);
}

/** The computer may fill several seats with one opponent. Its best seat stands for it. */
export function bestSeats(seats: readonly SeatResult[]): SeatResult[] {
  return seats
    .toSorted((a, b) => compareSeats(b, a))
    .filter((seat, index, ranked) => ranked.findIndex(({ player }) => player === seat.player) === index);
}

/** Everyone's figures, from matches given in order of time. */
export class Ratings {
  readonly #players = new Map<number, PlayerStats>();

  constructor(players: readonly Pick<Player, 'id' | 'name' | 'opponent'>[]) {
    const turns = { turns: 0, farkles: 0, banked: 0, bestTurn: 0 };
    const results = { matches: 0, contests: 0, wins: 0, streak: 0, mostWinsInARow: 0, mostLossesInARow: 0 };
    for (const player of players)
      this.#players.set(player.id, { ...player, ...results, ...turns, rating: FIRST_RATING });
  }

  of(player: number): PlayerStats {
    const stats = this.#players.get(player);
    if (!stats) throw new RangeError(`There is no player ${player}.`);
    return stats;
  }

  add(seats: readonly SeatResult[]): void {
    for (const { player, turns, farkles, banked, bestTurn } of seats) {
      const stats = this.of(player);
      stats.turns += turns;
      stats.farkles += farkles;
      stats.banked += banked;
      stats.bestTurn = Math.max(stats.bestTurn, bestTurn);
    }
    const rivals = bestSeats(seats);
    const gains = rivals.map((seat) => this.#gain(seat, rivals));
    rivals.forEach(({ player, share }, index) => {
      const stats = this.of(player);
      stats.matches++;
      if (rivals.length === 1) return;
      stats.contests++;
      stats.rating += gains[index] ?? 0;
      if (share > 0) stats.wins++;
      stats.streak = share > 0 ? Math.max(stats.streak, 0) + 1 : Math.min(stats.streak, 0) - 1;
      stats.mostWinsInARow = Math.max(stats.mostWinsInARow, stats.streak);
      stats.mostLossesInARow = Math.max(stats.mostLossesInARow, -stats.streak);
    });
  }

  /** Elo, with a match of several players taken as a game against each of the others. */
  #gain(seat: SeatResult, rivals: readonly SeatResult[]): number {
    let surprise = 0;
    for (const other of rivals) {
      const lead = this.of(seat.player).rating - this.of(other.player).rating;
      surprise += (compareSeats(seat, other) + 1) / 2 - 1 / (1 + 10 ** (-lead / RATING_SCALE));
    }
    return (RATING_STEP * surprise) / (rivals.length - 1);
  }

  /** Those who have played, the highest rating first. Anyone who has only played alone has none, and comes last. */
  ranked(): PlayerStats[] {
    return [...this.#players.values()]
      .filter(({ matches }) => matches > 0)
      .sort((a, b) => Math.sign(b.contests) - Math.sign(a.contests) || b.rating - a.rating || b.matches - a.matches);
  }
}
