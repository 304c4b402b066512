import type { MatchSetup } from '../../../shared/model/match';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { counted, formatPoints } from '../../../shared/text/words';
import { boundsOf } from '../../game/match/bounds';
import { lastRoundAfter, passDice, reachedTarget } from '../../game/match/order';
import { seatToPlay, startMatch, withFreshTurn, type MatchState } from '../../game/match/state';

export interface TypedStanding {
  scores: readonly number[];
  /** Farkles in a row, in seat order. */
  farkles?: readonly number[];
  /** From 1. */
  seat: number;
}

/** The start of a turn in a match that stands as typed. */
export function turnStartAt(setup: MatchSetup, { scores, farkles, seat }: TypedStanding): MatchState {
  const start = orRefuse(startMatch(setup));
  const { lowestScore, mostFarkles } = boundsOf(setup.profile);
  if (seat > scores.length) refuse(`There is no seat ${seat} at a table of ${counted(scores.length, 'player')}.`);
  if (scores.some((score) => score < lowestScore)) {
    refuse(`No score can be below ${formatPoints(lowestScore)} under these rules.`);
  }
  if (farkles && farkles.length !== scores.length) refuse('Give --farkles one count for each score.');
  if (farkles?.some((count) => count > mostFarkles)) {
    refuse(`These rules count up to ${counted(mostFarkles, 'Farkle')} in a row.`);
  }
  const seats = start.seats.map((at, index) => ({ ...at, score: scores[index] ?? 0, farkles: farkles?.[index] ?? 0 }));
  const typed = { ...start, seats, turn: { ...start.turn, seat: seat - 1 } };
  const found = reachedTarget(typed, seat - 1) ? playOffOf(typed) : passedRound(typed, seat - 1);
  if (!found) {
    const { target } = setup.profile.end;
    throw new Refusal(
      'over',
      `With a score of ${formatPoints(target)} or more on the sheet, seat ${seat} has no turn left.`,
    );
  }
  const { stage, contenders, waiting } = found;
  return withFreshTurn({ ...typed, stage, contenders, waiting });
}

/** Whether the match is any different for a seat that threw first. */
export function orderMatters(start: MatchState): boolean {
  const turnsLeft = (seat: number): number => lastRoundAfter({ ...start, turn: { ...start.turn, seat } }).length;
  return start.contenders.some((seat) => turnsLeft(seat) !== turnsLeft(0));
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
