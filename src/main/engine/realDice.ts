import { MAX_SEATS, type SeatSetup } from '../../shared/match';
import { fail, ok, type Result } from '../../shared/result';
import { formatPoints } from '../../shared/words';
import { endTurn } from './order';
import { minimumOfTurn } from './standing';
import { takeSeat, type MatchState } from './state';

export function applyTotal(state: MatchState, points: number): Result<MatchState> {
  if (!Number.isSafeInteger(points) || points < 0) return fail('bad-total', 'A turn scores a whole number, 0 or more.');
  if (points === 0) return ok(endTurn(state, 'farkle', state.turn.stake, true));
  const minimum = minimumOfTurn(state);
  if (points < minimum) {
    return fail('under-minimum', `${formatPoints(points)} is under the minimum of ${formatPoints(minimum)}.`);
  }
  return ok(endTurn(state, 'bank', points, true));
}

export function sitOut(state: MatchState): Result<MatchState> {
  if (state.turn.thrown || state.turn.stake > 0) return fail('turn-begun', 'This turn has already begun.');
  return ok(endTurn(state, 'sat-out', 0));
}

export function join(state: MatchState, setup: SeatSetup): Result<MatchState> {
  if (state.stage !== 'open') return fail('too-late', 'Nobody can join once the last round has begun.');
  if (state.seats.length >= MAX_SEATS) return fail('seats', `A table seats ${MAX_SEATS} players at most.`);
  const seat = takeSeat(state.profile, setup);
  if (!seat.ok) return seat;
  const contenders = [...state.contenders, state.seats.length];
  return ok({ ...state, seats: [...state.seats, seat.value], contenders, ended: null });
}
