import type { TurnResult } from '../../../shared/model/match';
import type { Stop } from '../turn/phase';
import { barOn } from './banking';
import { passDice } from './order';
import { seatToPlay, withSeat, type SeatStanding, type Standing } from './standing';

// What the end of a turn does to the scores. `order.ts` says who plays next.

/** The match after a turn, and the turn's line on the score sheet. */
export type AfterTurn<Before extends Standing> = Before & { readonly ended: TurnResult };

/** What follows if the seat to play stops here, or null if it may not: then it has to throw on. */
export function afterStop<Before extends Standing>(
  standing: Before,
  stop: Stop,
  stake: number,
): AfterTurn<Before> | null {
  const outcome = outcomeOf(standing, stop, stake);
  return outcome && endTurn(standing, outcome, stake);
}

/** How the turn would end at this stop, or null if it may not end there. */
export function outcomeOf(standing: Standing, stop: Stop, stake: number): TurnResult['outcome'] | null {
  if (stop.kind !== 'bank') return stop.kind;
  if (!barOn(standing, stop, stake)) return 'bank';
  return stop.last ? 'short' : null;
}

/** Writes the turn on the score sheet and passes the dice on. `stake` is what was banked, or what was lost. */
export function endTurn<Before extends Standing>(
  standing: Before,
  outcome: TurnResult['outcome'],
  stake: number,
): AfterTurn<Before> {
  const { stage, round, turn } = standing;
  const before = seatToPlay(standing);
  const failed = outcome !== 'bank' && outcome !== 'sat-out';
  const points = outcome === 'bank' ? stake : 0;
  const after = failed ? seatAfterLoss(standing) : outcome === 'bank' ? seatAfterBank(standing, stake) : before;
  const { score } = after;
  const penalty = before.score + points - score;
  return passDice({
    ...standing,
    seats: withSeat(standing, turn.seat, after),
    ended: { seat: turn.seat, round, stage, outcome, points, lost: failed ? stake : 0, penalty, score, byTotal: false },
  });
}

function seatAfterBank(standing: Standing, stake: number): SeatStanding {
  const seat = seatToPlay(standing);
  return { ...seat, score: seat.score + stake, farkles: 0 };
}

function seatAfterLoss(standing: Standing): SeatStanding {
  const seat = seatToPlay(standing);
  const penalty = standing.profile.turn.farklePenalty;
  if (!penalty || standing.stage === 'play-off') return { ...seat, farkles: 0 };
  if (seat.farkles + 1 < penalty.after) return { ...seat, farkles: seat.farkles + 1 };
  return { ...seat, score: Math.min(seat.score, Math.max(penalty.floor, seat.score - penalty.points)), farkles: 0 };
}

/** What a Farkle now would take off the score of the seat to play. */
export function penaltyOfFarkle(standing: Standing): number {
  return seatToPlay(standing).score - seatAfterLoss(standing).score;
}
