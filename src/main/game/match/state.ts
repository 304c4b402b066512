import type { Face } from '../../../shared/model/dice';
import { MAX_SEATS, type MatchSetup, type SeatSetup, type TurnResult } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { fail, ok, type Result } from '../../../shared/model/result';
import { counted, formatPoints } from '../../../shared/text/words';
import { compileDice } from '../dice/dice';
import { compileScoring, type Keep, type Scoring } from '../scoring/scoring';
import type { Phase } from '../turn/phase';
import { firstPhase, type TurnRules } from '../turn/rules';
import {
  firstStanding,
  seatStandingAt,
  seatToPlay,
  type SeatStanding,
  type Standing,
  type TurnStart,
} from './standing';

export interface Seat extends SeatStanding, TurnRules {
  readonly setup: SeatSetup;
  readonly resigned: boolean;
  readonly helped: boolean;
}

/** Its phase is that of the coming throw, or of the throw on the table. */
export interface Turn extends TurnStart, Phase {
  /** Set aside before the throw on the table. */
  readonly stake: number;
  /** The throw on the table. It always leaves a choice: any other is dealt with at once. */
  readonly thrown: { readonly faces: readonly Face[]; readonly keeps: readonly Keep[] } | null;
}

export interface MatchState extends Standing {
  readonly kind: MatchSetup['kind'];
  readonly scoring: Scoring;
  readonly seats: readonly Seat[];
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
  return ok(withFreshTurn({ ...firstStanding(profile, seated), kind, scoring: compileScoring(profile), ended: null }));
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
  const set = compileDice(profile, dice);
  return ok({ ...seatStandingAt(headStart), setup, profile, set, resigned: false, helped: false });
}

/** Puts the dice in the hand of the seat whose turn has come. */
export function withFreshTurn(state: Omit<MatchState, 'turn'> & { turn: TurnStart }): MatchState {
  const { hand, memory } = firstPhase(seatToPlay(state));
  return { ...state, turn: { seat: state.turn.seat, stake: 0, hand, memory, thrown: null } };
}

export { seatAt, seatToPlay, winnersOf, winShares, withSeat } from './standing';
