import { usesOf, type Badge } from '../../../shared/model/badge';
import type { Stage } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';

/** All that the rules of the match remember of one seat. It holds only what the rules in play will ask for. */
export interface SeatStanding {
  readonly score: number;
  /** Farkles in a row, counted only where there is a penalty. */
  readonly farkles: number;
  /** On the board, though its score has fallen to 0 or below. */
  readonly staysOn?: boolean;
  /** Turns lost in a row on the barrel. */
  readonly tries?: number;
  /** Left of its badge, as its turn begins. */
  readonly uses?: number;
}

/** A turn as it begins. */
export interface TurnStart {
  readonly seat: number;
  /** The stake that the turn before banked, where a bank must beat it. */
  readonly toBeat?: number;
  /** What the turn may begin with instead of the full set. It goes once the player has chosen. */
  readonly offer?: { readonly dice: number; readonly stake: number };
}

/** A match between two turns. A `MatchState` is one too: a turn changes none of this until it ends. */
export interface Standing {
  readonly profile: Profile;
  readonly seats: readonly SeatStanding[];
  readonly stage: Stage;
  readonly round: number;
  /** The seats that can still win, in rising order. Once the match is over, the winners. */
  readonly contenders: readonly number[];
  /** In a last round or a round of a play-off, the seats that still have a turn after this one. */
  readonly waiting: readonly number[];
  readonly turn: TurnStart;
  /** It ended because nobody could ever reach the target. */
  readonly stuck?: true;
}

/** A seat that comes to the table with this head start, and with this badge in play. */
export function seatStandingAt(headStart: number, badge: Badge | null = null): SeatStanding {
  const score = headStart + (badge?.effect === 'head-start' ? badge.points : 0);
  return usesOf(badge) > 0 ? { score, farkles: 0, uses: usesOf(badge) } : { score, farkles: 0 };
}

/** The start of a match. */
export function firstStanding<Seat extends SeatStanding>(
  profile: Profile,
  seats: readonly Seat[],
): Standing & { seats: readonly Seat[] } {
  return { profile, seats, stage: 'open', round: 1, contenders: [...seats.keys()], waiting: [], turn: { seat: 0 } };
}

/** Without what else a match's state knows, so that equal standings are equal as data. */
export function bareStanding({ profile, seats, stage, round, contenders, waiting, turn }: Standing): Standing {
  const bare = seats.map(({ score, farkles, staysOn, tries, uses }) => ({
    score,
    farkles,
    ...(staysOn && { staysOn }),
    ...(tries && { tries }),
    ...(uses && { uses }),
  }));
  const { seat, toBeat, offer } = turn;
  const start = { seat, ...(toBeat && { toBeat }), ...(offer && { offer }) };
  const counts = profile.end.rounds !== null && stage !== 'play-off';
  return { profile, seats: bare, stage, round: counts ? round : 1, contenders, waiting, turn: start };
}

export function seatAt<Seat>({ seats }: { seats: readonly Seat[] }, index: number): Seat {
  const seat = seats[index];
  if (!seat) throw new RangeError(`There is no seat ${index + 1}.`);
  return seat;
}

export function seatToPlay<Seat>(standing: { seats: readonly Seat[]; turn: TurnStart }): Seat {
  return seatAt(standing, standing.turn.seat);
}

export function withSeat<Seat>({ seats }: { seats: readonly Seat[] }, index: number, seat: Seat): Seat[] {
  return seats.with(index, seat);
}

export function winnersOf({ stage, contenders }: Standing): readonly number[] {
  return stage === 'over' ? contenders : [];
}

/** Each seat's share of the win, once the match is over. */
export function winShares(standing: Standing): number[] {
  const winners = winnersOf(standing);
  return standing.seats.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}

/** The highest score among the others who can still win, or −∞ for a player alone. */
export function bestRivalScore(standing: Standing): number {
  let best = -Infinity;
  for (const seat of standing.contenders) {
    if (seat !== standing.turn.seat) best = Math.max(best, seatAt(standing, seat).score);
  }
  return best;
}
