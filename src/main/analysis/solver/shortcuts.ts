import { minimumOfTurn } from '../../game/match/needs';
import { pointsToWin } from '../../game/match/order';
import { bareStanding, bestRivalScore, seatStandingAt, seatToPlay, withSeat } from '../../game/match/standing';
import type { SeatStanding, Standing } from '../../game/match/standing';
import type { KeepsWanted } from '../../game/turn/crawl';
import type { Stop } from '../../game/turn/phase';

// All that the solver assumes of the rules of the match, instead of asking them. No other file of it names a rule.

/** Once only the gaps matter, the leader is put here. */
const LEADING_SCORE = 500_000_000;

/** A lesser keep can be best where a lower score can. Else a higher score copies the lower one's play. */
export function keepsToWeigh({ profile, seats }: Standing): KeepsWanted {
  return profile.end.mode === 'one-last-turn' || seats.length > 2 ? 'every' : 'best';
}

/** Whether a seat's place at the table makes no difference, but for who throws next. */
export function seatsRotate({ profile }: Standing): boolean {
  return profile.end.mode !== 'equal-turns';
}

/** Whether the stake makes no difference to what follows this stop. */
export function isFlat(stop: Stop): boolean {
  return stop.kind !== 'bank';
}

/** A stake from which more points change nothing that can follow the turn. */
export function enoughAt(standing: Standing): number {
  return Math.max(pointsToWin(standing) ?? Infinity, minimumOfTurn(standing));
}

/** In a plain race, a score counts only by how many steps it still needs. */
export function essentialSeat<Seat extends SeatStanding>({ profile }: Standing, seat: Seat, step: number): Seat {
  const { end, turn } = profile;
  if (end.mode !== 'first-to-target' || turn.farklePenalty?.points || turn.openingScore > turn.minimumBank) return seat;
  const score = Math.max(0, Math.ceil(end.target / step) - Math.ceil((end.target - seat.score) / step)) * step;
  return score === seat.score && seat.farkles === 0 ? seat : { ...seat, score, farkles: 0 };
}

/** The same standing for all that play alike from here on. There are finitely many that a match is likely to reach. */
export function essential(standing: Standing, step: number): Standing {
  const bare = bareStanding(standing);
  const { profile, stage, contenders, waiting, turn } = bare;
  if (stage === 'open') return { ...bare, round: 1, seats: bare.seats.map((seat) => essentialSeat(bare, seat, step)) };
  // An opening score is no bar to a seat that has to bank more than that to catch up.
  if (stage === 'last-round' && profile.turn.openingScore > profile.end.target) return { ...bare, round: 1 };
  const lead = Math.max(seatToPlay(bare).score, bestRivalScore(bare));
  const seats = bare.seats.map(({ score }, seat) => {
    const matters = seat === turn.seat || waiting.includes(seat) || (score === lead && contenders.includes(seat));
    return seatStandingAt(matters ? LEADING_SCORE - (lead - score) : 1);
  });
  return { ...bare, round: 1, seats };
}

/**
 * In the very last turn, to be some steps less behind is to have them at stake already. So one turn from `furthest`
 * steps behind answers for every gap: this gives that turn, and the row at which the given essential standing joins it.
 */
export function asFurthestBehind(
  standing: Standing,
  step: number,
  furthest: () => number,
): { standing: Standing; row: number } | null {
  const seat = seatToPlay(standing);
  const gap = LEADING_SCORE - seat.score;
  if (standing.stage === 'open' || standing.waiting.length > 0 || bestRivalScore(standing) !== LEADING_SCORE)
    return null;
  if (gap <= 0 || gap < minimumOfTurn(standing)) return null;
  const row = Math.max(furthest(), Math.ceil(minimumOfTurn(standing) / step)) - Math.floor(gap / step);
  const seats = withSeat(standing, standing.turn.seat, { ...seat, score: seat.score - row * step });
  return { standing: { ...standing, seats }, row: Math.max(0, row) };
}

/** Where a seat may begin: at each whole step, with the odd points that it has in `start`. */
export function firstRungs(start: Standing, seat: number, step: number): SeatStanding[] {
  const { score } = start.seats[seat]!;
  const length = Math.ceil((start.profile.end.target - score) / step);
  return Array.from({ length }, (_, steps) => seatStandingAt(score + steps * step));
}
