import type { Face } from '../../../shared/model/dice';
import { MAX_SEATS, type Choice, type MatchEvent, type SeatSetup } from '../../../shared/model/match';
import { fail, ok, type Result } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import { handOf, type Hand } from '../dice/hand';
import { barOn } from '../match/banking';
import { endTurn } from '../match/endTurn';
import { isPlacing, placings, whyNotPlaced } from '../dice/placing';
import type { Keep } from '../scoring/scoring';
import { seatToPlay, takeSeat, withFreshTurn, type MatchState, type Turn } from '../match/state';
import { tallyOf } from '../scoring/tally';
import { goOn, setAside } from '../match/play';
import type { Landing } from '../turn/phase';
import { landingOfMiss, offerOf, scoringIn, trustedBank } from '../turn/rules';
import { whyNotKept } from '../scoring/whyNotKept';

export function applyTotal(state: MatchState, points: number): Result<MatchState> {
  if (!Number.isSafeInteger(points) || points < 0) return fail('bad-total', 'A turn scores a whole number, 0 or more.');
  if (points === 0) return ok(markUnseen(withFreshTurn(endTurn(state, 'farkle', state.turn.stake))));
  const bar = barOn(state, trustedBank(seatToPlay(state)), points);
  if (bar && 'needs' in bar) {
    const purpose = bar.rule === 'opening' ? 'to get on the board' : 'to bank';
    return fail('under-minimum', `${formatPoints(points)} is under the ${formatPoints(bar.needs)} needed ${purpose}.`);
  }
  return ok(markUnseen(withFreshTurn(endTurn(state, 'bank', points))));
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
  const next =
    faces.length > 0 ? keepUnseen(state, faces, handOf(places), then) : goOn(state, missOf(state), 0, 'bank');
  return next.ok ? ok(markUnseen(next.value)) : next;
}

function keepUnseen(state: MatchState, faces: readonly Face[], kept: Hand, then: Choice['then']): Result<MatchState> {
  const keep = keepOfFaces(state, faces);
  if (!keep.ok) return keep;
  const { automatic } = offerOf(seatToPlay(state), state.turn, keep.value.tally);
  return setAside(state, kept, keep.value, automatic ? 'bank' : then);
}

/** Where the coming throw leads if nothing in it scores. */
export function missOf(state: MatchState): Landing {
  return landingOfMiss(seatToPlay(state), state.turn);
}

/** What these faces are worth together. The rest of their throw is not known, so `keep: all` is taken on trust. */
export function keepOfFaces(state: MatchState, faces: readonly Face[]): Result<Keep> {
  const scoring = scoringIn(seatToPlay(state), state.turn);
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
  return ok(withFreshTurn(endTurn(state, 'sat-out', 0)));
}

export function join(state: MatchState, setup: SeatSetup): Result<MatchState> {
  if (state.stage !== 'open') return fail('too-late', 'Nobody can join once the last round has begun.');
  if (state.seats.length >= MAX_SEATS) return fail('seats', `A table seats ${MAX_SEATS} players at most.`);
  const seat = takeSeat(state.profile, setup);
  if (!seat.ok) return seat;
  const contenders = [...state.contenders, state.seats.length];
  return ok({ ...state, seats: [...state.seats, seat.value], contenders, ended: null });
}
