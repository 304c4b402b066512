import type { Strike } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { isOnBarrel, isOnBoard } from './banking';
import { clockwiseFrom } from './order';
import { seatAt, seatToPlay, type SeatStanding, type Standing } from './standing';

// What a bank or a lost turn does to the scores.

/** The seats as they change at the end of one turn, with the rules that struck. */
export class Scores {
  readonly seats: SeatStanding[];
  strikes: Strike[] | undefined;
  private readonly profile: Profile;

  constructor({ profile, seats }: Standing) {
    this.profile = profile;
    this.seats = seats.slice();
  }

  change(seat: number, changes: Partial<SeatStanding>): void {
    this.seats[seat] = { ...seatAt(this, seat), ...changes };
  }

  moveTo(seat: number, score: number, rule?: Strike['rule']): void {
    const before = seatAt(this, seat);
    if (score === before.score) return;
    if (rule) (this.strikes ??= []).push({ rule, seat, points: score - before.score });
    this.seats[seat] = rescored(this.profile, before, score);
  }

  /** Every loss stops at the floor. */
  take(seat: number, points: number, rule?: Strike['rule']): void {
    const { score } = seatAt(this, seat);
    this.moveTo(seat, Math.min(score, Math.max(this.profile.turn.farklePenalty?.floor ?? 0, score - points)), rule);
  }
}

export function rescored<Seat extends SeatStanding>({ turn }: Profile, before: Seat, score: number): Seat {
  const after = before.tries ? { ...before, score, tries: 0 } : { ...before, score };
  const matters = turn.staysOnBoard && (turn.openingScore > 0 || turn.piggyback?.onBoardOnly);
  return matters ? { ...after, staysOn: score <= 0 && isOnBoard(before) } : after;
}

export function scoresAfterBank(standing: Standing, points: number): Scores {
  const { profile, turn, stage, contenders } = standing;
  const { barrel, resets, overtaking } = profile.totals;
  const before = seatToPlay(standing);
  const scores = new Scores(standing);
  scores.moveTo(turn.seat, before.score + points);
  if (before.farkles > 0) scores.change(turn.seat, { farkles: 0 });
  if (stage === 'play-off') return scores;

  if (barrel && isOnBarrel(profile, before.score + points)) scores.moveTo(turn.seat, barrel.at, 'barrel');
  if (resets.includes(seatAt(scores, turn.seat).score)) scores.moveTo(turn.seat, 0, 'reset');
  for (const rival of overtaking > 0 ? contenders : []) {
    const { score } = seatAt(standing, rival);
    if (score > before.score && score < seatAt(scores, turn.seat).score) scores.take(rival, overtaking, 'overtaking');
  }
  return scores;
}

export function scoresAfterLoss(standing: Standing, fullSet: boolean): Scores {
  const { profile, stage, turn } = standing;
  const { score, farkles, tries = 0 } = seatToPlay(standing);
  const { farklePenalty, fullSetPenalty } = profile.turn;
  const { barrel } = profile.totals;
  const scores = new Scores(standing);
  if (stage === 'play-off') {
    scores.change(turn.seat, { farkles: 0 });
    return scores;
  }
  if (barrel && isOnBarrel(profile, score)) {
    if (barrel.tries > 0) scores.change(turn.seat, { tries: (tries + 1) % barrel.tries });
    if (tries + 1 === barrel.tries) scores.take(turn.seat, barrel.points, 'tries');
  } else if (farklePenalty) {
    scores.change(turn.seat, { farkles: (farkles + 1) % farklePenalty.after });
    if (farkles + 1 >= farklePenalty.after) scores.take(turn.seat, farklePenalty.points);
  }
  if (fullSet) scores.take(turn.seat, fullSetPenalty, 'full-set');
  return scores;
}

export function scoresAfterOvershoot(standing: Standing, stake: number): Scores {
  const { profile, turn, contenders } = standing;
  const scores = scoresAfterLoss(standing, false);
  if (profile.end.exact !== 'to-lowest') return scores;
  const scoreOf = (seat: number): number => seatAt(standing, seat).score;
  const rivals = clockwiseFrom(turn.seat, contenders).filter((seat) => seat !== turn.seat);
  const [lowest] = rivals.sort((a, b) => scoreOf(a) - scoreOf(b));
  if (lowest !== undefined && scoreOf(lowest) + stake < profile.end.target) {
    scores.moveTo(lowest, scoreOf(lowest) + stake, 'to-lowest');
  }
  return scores;
}
