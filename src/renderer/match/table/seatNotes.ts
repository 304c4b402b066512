import { targetOf } from '../../../shared/model/profile';
import type { MatchView, WornBadge } from '../../../shared/model/view';
import { counted, formatPoints } from '../../../shared/text/words';
import { nameOf } from '../viewFacts';

export interface SeatNote {
  text: string;
  danger?: boolean;
}

/** What most needs saying of a seat, if the rules or its place in the match single it out. */
export function noteOn(view: MatchView, index: number): SeatNote | null {
  const seat = view.seats[index];
  if (!seat) return null;
  const { turn, totals } = view.profile;
  if (seat.resigned) return { text: wentOut(view, index) ? 'Out' : 'Resigned' };
  if (!view.turn) return null;
  if (!seat.contending) return { text: 'Out' };
  if (seat.stuck) return { text: 'Stuck: cannot finish', danger: true };
  if (seat.barrelTries !== null) {
    const tries = totals.barrel?.tries ?? 0;
    return {
      text: `On the barrel${tries > 0 ? `: try ${seat.barrelTries + 1} of ${tries}` : ''}`,
      danger: seat.barrelTries + 1 === tries,
    };
  }
  if (seat.inPit) return { text: 'In a pit', danger: true };
  if (!turn.farklePenalty || view.stage === 'play-off') return null;
  const { farklesInARow: farkles } = seat;
  return {
    text: `Farkles: ${farkles} of ${turn.farklePenalty.after}`,
    danger: farkles > 0 && farkles === turn.farklePenalty.after - 1,
  };
}

export function wentOut({ turns }: MatchView, seat: number): boolean {
  return turns.some((turn) => turn.seat === seat && turn.outcome === 'out');
}

/** "1,200 to go". Empty with no target. */
export function wayToGo({ profile, seats, turn, turns, winners }: MatchView, seat: number): string {
  const target = targetOf(profile);
  const score = seats[seat]?.score ?? 0;
  if (winners.includes(seat) && turns.at(-1)?.outcome === 'wins') return 'Won at once';
  if (target === null || (!seats[seat]?.contending && turn)) return '';
  return score < target ? `${formatPoints(target - score)} ${turn ? 'to go' : 'short'}` : 'Target reached';
}

/** "3 turns left". Empty where the rounds are not counted. */
export function turnsLeft({ profile, seats, turn, turns, stage }: MatchView, seat: number): string {
  if (!profile.end.rounds || !turn || stage !== 'open' || !seats[seat]?.contending) return '';
  const left = profile.end.rounds - (turns.findLast((each) => each.seat === seat)?.round ?? 0);
  return left > 0 ? `${counted(left, 'turn')} left` : 'No turn left';
}

/** "2 uses left", "Always on" or "Cancelled by Ann's Defence" */
export function badgeState(view: MatchView, { usesLeft, cancelledBy }: WornBadge): string {
  if (cancelledBy !== null) return `Cancelled by ${nameOf(view, cancelledBy)}'s Defence`;
  if (usesLeft === null) return 'Always on';
  return usesLeft === 0 ? 'Used up' : `${counted(usesLeft, 'use')} left`;
}
