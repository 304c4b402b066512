import type { Face } from '../../../shared/model/dice';
import { MAX_SEATS, type MatchSetup, type SeatSetup, type Stage, type TurnResult } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { fail, ok, type Result } from '../../../shared/model/result';
import { counted, formatPoints } from '../../../shared/text/words';
import { compileDice, type DiceSet } from '../dice/dice';
import { fullHand, type Hand } from '../dice/hand';
import { compileScoring, type Keep, type Scoring } from '../scoring/scoring';

export interface Seat {
  readonly setup: SeatSetup;
  readonly set: DiceSet;
  readonly score: number;
  /** Farkles in a row, counted only where there is a penalty. */
  readonly farkles: number;
  readonly resigned: boolean;
  readonly helped: boolean;
}

export interface Turn {
  readonly seat: number;
  /** Set aside before the throw on the table. */
  readonly stake: number;
  /** The dice that are about to be thrown, or that lie on the table. */
  readonly hand: Hand;
  /** The coming throw is the one bonus throw. */
  readonly bonus: boolean;
  /** The throw on the table. It always has a keep: a Farkle ends the turn at once. */
  readonly thrown: { readonly faces: readonly Face[]; readonly keeps: readonly Keep[] } | null;
}

export interface MatchState {
  readonly kind: MatchSetup['kind'];
  readonly profile: Profile;
  readonly scoring: Scoring;
  readonly seats: readonly Seat[];
  readonly stage: Stage;
  readonly round: number;
  /** The seats that can still win, in rising order. Once the match is over, the winners. */
  readonly contenders: readonly number[];
  /** In a last round or a round of a play-off, the seats that still have a turn after this one. */
  readonly waiting: readonly number[];
  readonly turn: Turn;
  /** The turn that the latest event ended, if it ended one. */
  readonly ended: TurnResult | null;
}

export function startMatch({ kind, profile, seats }: MatchSetup): Result<MatchState> {
  if (seats.length < 1 || seats.length > MAX_SEATS) {
    return fail('seats', `A match has 1 to ${MAX_SEATS} players, not ${seats.length}.`);
  }
  const seated: Seat[] = [];
  for (const setup of seats) {
    const seat = takeSeat(profile, setup);
    if (!seat.ok) return seat;
    seated.push(seat.value);
  }
  return ok({
    kind,
    profile,
    scoring: compileScoring(profile),
    seats: seated,
    stage: 'open',
    round: 1,
    contenders: seats.map((_, seat) => seat),
    waiting: [],
    turn: freshTurn(profile, 0),
    ended: null,
  });
}

export function takeSeat(profile: Profile, setup: SeatSetup): Result<Seat> {
  const { name, dice, headStart = 0 } = setup;
  const { target } = profile.end;
  if (!Number.isInteger(headStart) || headStart < 0 || headStart >= target) {
    return fail('head-start', `${name}'s head start must be a whole number below the target, ${formatPoints(target)}.`);
  }
  if (dice && !profile.loadedDice) {
    return fail(
      'dice-not-allowed',
      `${name} cannot bring their own dice: "${profile.name}" does not allow loaded dice.`,
    );
  }
  if (dice && dice.length !== profile.dice) {
    return fail(
      'dice-count',
      `${name}'s set has ${counted(dice.length, 'die', 'dice')}; the rules ask for ${profile.dice}.`,
    );
  }
  return ok({ setup, set: compileDice(profile, dice), score: headStart, farkles: 0, resigned: false, helped: false });
}

export function freshTurn(profile: Profile, seat: number): Turn {
  return { seat, stake: 0, hand: fullHand(profile.dice), bonus: false, thrown: null };
}

export function seatAt(state: MatchState, index: number): Seat {
  const seat = state.seats[index];
  if (!seat) throw new RangeError(`There is no seat ${index + 1}.`);
  return seat;
}

export function seatToPlay(state: MatchState): Seat {
  return seatAt(state, state.turn.seat);
}

export function withSeat(state: MatchState, index: number, seat: Seat): Seat[] {
  const seats = state.seats.slice();
  seats[index] = seat;
  return seats;
}

export function winnersOf(state: MatchState): readonly number[] {
  return state.stage === 'over' ? state.contenders : [];
}

/** Each seat's share of the win, once the match is over. */
export function winShares(state: MatchState): number[] {
  const winners = winnersOf(state);
  return state.seats.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}
