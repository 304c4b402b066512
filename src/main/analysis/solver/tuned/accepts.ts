import { usesOf } from '../../../../shared/model/badge';
import type { Profile } from '../../../../shared/model/profile';
import { exactlyNeeded, isOnBoard } from '../../../game/match/banking';
import { rescored, Scores } from '../../../game/match/scores';
import { seatAt, seatStandingAt, seatToPlay, type SeatStanding, type Standing } from '../../../game/match/standing';
import { oddPoints, type Game } from '../game';
import { closesByGaps, handsOn, marksTotals, mayBoost } from '../shortcuts';

// Which games fit the layers of rounds or a table of scores, and how the few rules that reach past a seat's own score
// are laid on the table.

export function fitsLayers({ profile, seats, start, step }: Game): boolean {
  const { end, turn, totals } = profile;
  if (seats.length !== 2 || end.mode !== 'rounds' || handsOn(profile) || marksTotals(profile)) return false;
  if (totals.overtaking > 0 || start.seats.some((seat, at) => mayBoost(seats[at]!, seat))) return false;
  const { points = 0, floor = 0 } = turn.farklePenalty ?? {};
  return [points, floor, turn.fullSetPenalty, ...start.seats.map(({ score }) => score)].every(
    (each) => each % step === 0,
  );
}

export function fitsTable({ profile, seats, start }: Game): boolean {
  const { end, turn, totals } = profile;
  if (seats.length < 2 || end.rounds !== null) return false;
  const hasLastRound = end.mode !== 'first-to-target';
  if (seats.length > 2 && (handsOn(profile) || totals.overtaking > 0 || end.exact === 'to-lowest')) return false;
  if (totals.overtaking > 0 && hasLastRound) return false;
  if (!handsOn(profile)) return true;
  // What is handed on is looked up by the stake, among the higher scores.
  if (totals.barrel || totals.resets.length > 0 || totals.overtaking > 0) return false;
  if (start.seats.some((seat, at) => mayBoost(seats[at]!, seat))) return false;
  if (turn.beatPrevious ? turn.piggyback || end.exact !== 'off' : turn.piggyback?.after !== 'bank') return false;
  const closesPlainly = end.tie === 'shared' && turn.bankMultiple === 1 && turn.minimumWaivedAt === null;
  return !hasLastRound || (closesPlainly && closesByGaps(profile, seats.length));
}

/** Whether each bar is a least stake, a turn moves only its own seat, and a last round goes by gaps. Ladders tell the rest. */
export function mayBeStraight({ profile, seats }: Game): boolean {
  const { end, turn, totals } = profile;
  if (seats.length !== 2 || end.rounds !== null || seats.some(({ badge }) => usesOf(badge) > 0)) return false;
  return !handsOn(profile) && closesByGaps(profile, 2) && turn.bankMultiple === 1 && totals.overtaking === 0;
}

/** Whether the chances at some scores can be told from those a little higher. */
export function changesSmoothly({ totals }: Profile): boolean {
  return totals.pits.length === 0 && totals.resets.length === 0 && !totals.barrel && totals.overtaking === 0;
}

/** What a bank hands on to the next turn. */
export interface Handing {
  /** A stake to beat, or else dice to take. */
  bars: boolean;
  /** How many hands may be on offer. */
  hands: number;
  /** The stake on offer in steps, or 0 where it is the one that was banked. */
  fixedRow: number;
}

export function handingOf({ profile, step }: Game): Handing | null {
  const { piggyback, beatPrevious } = profile.turn;
  if (!piggyback) return beatPrevious ? { bars: true, hands: 1, fixedRow: 0 } : null;
  return { bars: false, hands: profile.dice, fixedRow: piggyback.stake === 'all' ? 0 : piggyback.stake / step };
}

/** The seat to play may take only a stake below this. */
export function takesBelow(standing: Standing): number {
  const mayTake = !standing.profile.turn.piggyback?.onBoardOnly || isOnBoard(seatToPlay(standing));
  return mayTake ? exactlyNeeded(standing) : 0;
}

/** The seat to play, once a rival's bank has passed it. Null where that costs nothing. */
export function overtaken(standing: Standing): SeatStanding | null {
  const { overtaking } = standing.profile.totals;
  if (overtaking === 0) return null;
  const scores = new Scores(standing);
  scores.take(standing.turn.seat, overtaking);
  return seatAt(scores, standing.turn.seat);
}

/** By the steps at stake: a seat once its rival has overshot, for as long as that changes it. */
export function giftsTo(profile: Profile, seat: SeatStanding, step: number): SeatStanding[] {
  const length = profile.end.exact === 'to-lowest' ? Math.ceil((profile.end.target - seat.score) / step) : 0;
  return Array.from({ length }, (_, row) => (row > 0 ? rescored(profile, seat, seat.score + row * step) : seat));
}

/** Where a seat may begin: at each whole step, with the odd points that it has at the start, and with any uses left. */
export function firstRungs({ start, step, profile, seats }: Game, seat: number): SeatStanding[] {
  const rungs: SeatStanding[] = [];
  const { score: first } = seatAt(start, seat);
  // No bank ends between the barrel and the target.
  const highest = Math.max(first, profile.totals.barrel?.at ?? profile.end.target - 1);
  for (let score = oddPoints(first, step); score <= highest; score += step) {
    for (let uses = usesOf(seats[seat]!.badge); uses >= 0; uses--) rungs.push({ ...seatStandingAt(score), uses });
  }
  return rungs;
}

/** An order in which most turns lead upwards. */
export function compareRungs(a: SeatStanding, b: SeatStanding): number {
  const [byUses, byBoard] = [(b.uses ?? 0) - (a.uses ?? 0), Number(isOnBoard(a)) - Number(isOnBoard(b))];
  return byUses || a.score - b.score || byBoard || a.farkles - b.farkles || (a.tries ?? 0) - (b.tries ?? 0);
}
