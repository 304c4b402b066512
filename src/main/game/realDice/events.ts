import type { Face } from '../../../shared/model/dice';
import { MAX_SEATS, type MatchEvent, type SeatSetup } from '../../../shared/model/match';
import { fail, ok, type Result } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import { handOf } from '../dice/hand';
import { endTurn } from '../match/order';
import { isPlacing, placings, whyNotPlaced } from '../dice/placing';
import type { Keep } from '../scoring/scoring';
import { minimumOfTurn } from '../match/standing';
import { seatToPlay, takeSeat, type MatchState, type Turn } from '../match/state';
import { tallyOf } from '../scoring/tally';
import { setAside } from '../turn/turn';
import { whyNotKept } from '../scoring/whyNotKept';

export function applyTotal(state: MatchState, points: number): Result<MatchState> {
  if (!Number.isSafeInteger(points) || points < 0) return fail('bad-total', 'A turn scores a whole number, 0 or more.');
  if (points === 0) return ok(endTurn(state, 'farkle', state.turn.stake, true));
  const minimum = minimumOfTurn(state);
  if (points < minimum) {
    const purpose = minimum > state.profile.turn.minimumBank ? 'to get on the board' : 'to bank';
    return fail('under-minimum', `${formatPoints(points)} is under the ${formatPoints(minimum)} needed ${purpose}.`);
  }
  return ok(endTurn(state, 'bank', points, true));
}

type SetAside = Extract<MatchEvent, { type: 'set-aside' }>;

export function applySetAside(state: MatchState, { faces, dice, then }: SetAside): Result<MatchState> {
  const { turn } = state;
  if (turn.thrown) return fail('keep-first', 'This throw has been entered: pick the dice to keep from it.');
  const { set } = seatToPlay(state);
  const [places] = dice ? [dice] : placings(set, turn.hand, faces);
  if (!places || !isPlacing(set, turn.hand, faces, places)) {
    return fail('impossible-face', whyNotPlaced(turn.hand, faces));
  }
  const keep = faces.length > 0 ? keepOfFaces(state, faces) : ok({ points: 0 });
  if (!keep.ok) return keep;

  const { points } = keep.value;
  if (turn.bonus && (points > 0 || state.profile.turn.hotDice === 'safe-bonus-roll')) {
    const stake = turn.stake + points;
    return ok(endTurn(state, stake >= minimumOfTurn(state) ? 'bank' : 'short', stake, true));
  }
  if (points === 0) return ok(endTurn(state, 'farkle', turn.stake, true));
  const next = setAside(state, handOf(places), points, then);
  return next.ok ? ok(markUnseen(next.value)) : next;
}

/** What these faces are worth together. The rest of their throw is not known, so `keep: all` is taken on trust. */
export function keepOfFaces({ scoring }: MatchState, faces: readonly Face[]): Result<Keep> {
  const tally = tallyOf(faces);
  const keep = scoring.keepsOf(tally).find((legal) => legal.tally === tally);
  return keep ? ok(keep) : fail('illegal-keep', whyNotKept(scoring, [], tally));
}

/** Whether a throw of this turn was passed over, so that only its keep is known. */
export function isUnseen(turn: Turn): boolean {
  return 'unseen' in turn;
}

/** One unseen throw marks its whole turn, however the rest of it is entered. */
export function stillUnseen(before: MatchState, next: Result<MatchState>): Result<MatchState> {
  return before.kind === 'real' && next.ok && isUnseen(before.turn) ? ok(markUnseen(next.value)) : next;
}

function markUnseen(state: MatchState): MatchState {
  if (state.ended) return { ...state, ended: { ...state.ended, byTotal: true } };
  const turn = { ...state.turn, unseen: true };
  return { ...state, turn };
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
