import type { Badge } from '../../../shared/model/badge';
import type { Face } from '../../../shared/model/dice';
import { MAX_SEATS, type MatchSetup, type SeatSetup, type TurnResult } from '../../../shared/model/match';
import { targetOf, type Profile } from '../../../shared/model/profile';
import { fail, ok, type Result } from '../../../shared/model/result';
import { counted, formatPoints } from '../../../shared/text/words';
import { compileDice } from '../dice/dice';
import type { Offer, Phase } from '../turn/phase';
import type { TurnRules } from '../turn/rules';
import { badgesInPlay } from './badges';
import { startsOf } from './starts';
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
  readonly badge: Badge | null;
  /** Counted for a team alone, to know whose is next. */
  readonly turns: number;
  readonly resigned: boolean;
  readonly helped: boolean;
}

/** Its phase is that of the coming throw, or of the throw on the table. */
export interface Turn extends TurnStart, Phase {
  /** Set aside before the throw on the table. */
  readonly stake: number;
  /** The throw on the table. It always leaves a choice: any other is dealt with at once. */
  readonly thrown: (Offer & { readonly faces: readonly Face[] }) | null;
}

export interface MatchState extends Standing {
  readonly kind: MatchSetup['kind'];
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
  const badges = badgesInPlay(seats.map(({ badge }) => badge));
  for (const [index, setup] of seats.entries()) {
    const seat = takeSeat(profile, setup, badges[index]);
    if (!seat.ok) return seat;
    seated.push(seat.value);
  }
  return ok(withFreshTurn({ ...firstStanding(profile, seated), kind, ended: null }));
}

export function takeSeat(profile: Profile, setup: SeatSetup, badge: Badge | null = null): Result<Seat> {
  const { name, dice, headStart = 0 } = setup;
  const target = targetOf(profile) ?? Infinity;
  const standing = seatStandingAt(headStart, badge);
  if (!Number.isInteger(headStart) || headStart < 0 || standing.score >= target) {
    const below = target < Infinity ? ` below the target, ${formatPoints(target)}` : '';
    return fail('head-start', `${name}'s head start must be a whole number${below}.`);
  }
  if (setup.badge && !profile.badges) {
    return fail('badge-not-allowed', `${name} cannot wear a badge: "${profile.name}" does not allow badges.`);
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
  return ok({ ...standing, setup, profile, set, badge, turns: 0, resigned: false, helped: false });
}

/** Puts the dice in the hand of the seat whose turn has come. */
export function withFreshTurn(state: Omit<MatchState, 'turn'> & { turn: TurnStart }): MatchState {
  const [{ phase }] = startsOf(state, seatToPlay(state));
  const { seat, toBeat, offer } = state.turn;
  return { ...state, turn: { seat, toBeat, offer, stake: 0, hand: phase.hand, memory: phase.memory, thrown: null } };
}

/** The member whose turn it is, if the seat to play is a team. */
export function memberToPlay(state: MatchState): string | null {
  const { setup, turns } = seatToPlay(state);
  return setup.members?.[turns % setup.members.length] ?? null;
}

/** Whether anything has been thrown, taken or spent in this turn. */
export function turnHasBegun({ turn, seats }: MatchState): boolean {
  return (
    turn.thrown !== null || turn.stake > 0 || !!turn.lying || (turn.memory.uses ?? 0) < (seats[turn.seat]?.uses ?? 0)
  );
}
