import { usesOf } from '../../../shared/model/badge';
import type { MatchSetup } from '../../../shared/model/match';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { counted, formatPoints } from '../../../shared/text/words';
import { exactlyNeeded, isOnBarrel } from '../../game/match/banking';
import { boundsOf } from '../../game/match/bounds';
import { lastRoundAfter, passDice, reachedTarget } from '../../game/match/order';
import { seatToPlay } from '../../game/match/standing';
import { startMatch, withFreshTurn, type MatchState } from '../../game/match/state';

/** Each list is in seat order. What is left out is as at the start of a match. */
export interface TypedStanding {
  scores: readonly number[];
  /** From 1. */
  seat: number;
  /** Farkles in a row. */
  farkles?: readonly number[];
  /** Turns lost in a row on the barrel. */
  tries?: readonly number[];
  /** Left of each badge. */
  uses?: readonly number[];
  /** On the board, whatever the score. */
  staysOn?: readonly boolean[];
  round?: number;
  toBeat?: number;
  offer?: { dice: number; stake: number };
}

/** The start of a turn in a match that stands as typed. */
export function turnStartAt(setup: MatchSetup, typed: TypedStanding): MatchState {
  const start = orRefuse(startMatch(setup));
  checkBounds(start, typed);
  const { scores, farkles, tries, uses, staysOn, round = 1, toBeat, offer } = typed;
  const seats = start.seats.map((at, index) => {
    const score = scores[index] ?? 0;
    return {
      ...at,
      score,
      farkles: farkles?.[index] ?? 0,
      ...(tries?.[index] && isOnBarrel(start.profile, score) && { tries: tries[index] }),
      ...(at.uses && uses && { uses: uses[index] }),
      ...(staysOn?.[index] && score <= 0 && { staysOn: true }),
    };
  });
  const seat = typed.seat - 1;
  // The dice go round from the round before.
  const standing = { ...start, seats, round: round - 1, turn: { ...start.turn, seat } };
  const found = reachedTarget(standing, seat) ? playOffOf(standing) : passedRound(standing, seat);
  if (!found) {
    const target = formatPoints(setup.profile.end.target);
    throw new Refusal('over', `With a score of ${target} or more on the sheet, seat ${typed.seat} has no turn left.`);
  }
  const { stage, contenders, waiting } = found;
  const turn = { seat, toBeat: toBeat || undefined, offer };
  const state = withFreshTurn({ ...standing, round, stage, contenders, waiting, turn });
  if (offer && offer.stake >= exactlyNeeded(state)) refuse('A stake that would reach the exact target is not offered.');
  return state;
}

function checkBounds({ profile, seats }: MatchState, typed: TypedStanding): void {
  const { scores, seat, farkles, tries, uses, round, toBeat, offer } = typed;
  const bounds = boundsOf(profile);
  if (seat > scores.length) refuse(`There is no seat ${seat} at a table of ${counted(scores.length, 'player')}.`);
  if (scores.some((score) => score < bounds.lowestScore)) {
    refuse(`No score can be below ${formatPoints(bounds.lowestScore)} under these rules.`);
  }
  for (const [flag, counts] of Object.entries({ farkles, tries, uses })) {
    if (counts && counts.length !== scores.length) refuse(`Give --${flag} one count for each score.`);
  }
  if (farkles?.some((count) => count > bounds.mostFarkles)) {
    refuse(`These rules count up to ${counted(bounds.mostFarkles, 'Farkle')} in a row.`);
  }
  if (tries?.some((count) => count > bounds.mostTries)) {
    refuse(`These rules count up to ${counted(bounds.mostTries, 'lost turn')} on the barrel.`);
  }
  seats.forEach(({ setup }, index) => {
    const most = usesOf(setup.badge);
    if ((uses?.[index] ?? 0) <= most) return;
    refuse(
      setup.badge
        ? `${setup.badge.name} has ${most ? counted(most, 'use') : 'no uses to count'}.`
        : `Seat ${index + 1} has no badge to use.`,
    );
  });
  if (round && round > (bounds.rounds ?? Infinity)) {
    throw new Refusal('last-round-played', `The match ends after round ${bounds.rounds}.`);
  }
  if (toBeat && !bounds.toBeat) refuse('Under these rules a bank need not beat the one before.');
  if (offer && !bounds.offer) refuse('Under these rules no dice are ever on offer.');
  if (offer && offer.dice > profile.dice) refuse(`At most ${counted(profile.dice, 'die', 'dice')} can be on offer.`);
}

/** Whether the match is any different for a seat that threw first. */
export function orderMatters(start: MatchState): boolean {
  const turnsLeft = (seat: number): number => lastRoundAfter({ ...start, turn: { ...start.turn, seat } }).length;
  return boundsOf(start.profile).rounds !== null || start.contenders.some((seat) => turnsLeft(seat) !== turnsLeft(0));
}

/**
 * Scores alone do not say whether this is a last round. The rules do, once the dice have gone round with those scores:
 * from `from` to the seat to play, or to its turn in a play-off. Null if the match ends first.
 */
function passedRound(
  typed: MatchState,
  from: number,
  until: (now: MatchState) => boolean = () => true,
): MatchState | null {
  let now = { ...typed, turn: { ...typed.turn, seat: from } };
  for (let passes = 0; passes < 3 * typed.seats.length; passes++) {
    now = passDice(now);
    if (now.stage === 'over') break;
    if (now.turn.seat === typed.turn.seat && until(now)) return now;
  }
  return null;
}

/** A seat at the target plays on only after a tie, and whoever is ahead of it has had their turn in the play-off. */
function playOffOf(typed: MatchState): MatchState | null {
  const { seats, turn } = typed;
  const { score } = seatToPlay(typed);
  const tied = { ...typed, seats: seats.map((seat) => ({ ...seat, score: Math.min(score, seat.score) })) };
  for (const after of seats.keys()) {
    const finisher = (turn.seat + after) % seats.length;
    const later = lastRoundAfter({ ...tied, turn: { ...turn, seat: finisher } });
    if (tied.seats.some((other, seat) => other.score === score && seat !== finisher && !later.includes(seat))) continue;
    const found = passedRound(tied, finisher, ({ stage }) => stage === 'play-off');
    if (found?.waiting.every((seat) => seats[seat]?.score === score)) return found;
  }
  return null;
}

function refuse(message: string): never {
  throw new Refusal('bad-position', message);
}
