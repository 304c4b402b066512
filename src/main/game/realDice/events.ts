import type { Face } from '../../../shared/model/dice';
import { MAX_SEATS, type MatchEvent, type SeatSetup, type TurnTotal } from '../../../shared/model/match';
import type { SpecialThrow } from '../../../shared/model/profile';
import { fail, ok, type Result } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import { fullHand, handOf, placesOf } from '../dice/hand';
import { isPlacing, placings, whyNotPlaced } from '../dice/placing';
import { barOn, mayThrowOn } from '../match/banking';
import { endTurn } from '../match/endTurn';
import { afterAdjustment } from '../match/order';
import { aboutToThrow, bySpecialThrow, goOn, nextTurn, setAside } from '../match/play';
import { rescored } from '../match/scores';
import { seatAt, seatToPlay, withSeat } from '../match/standing';
import { takeSeat, turnHasBegun, type MatchState, type Turn } from '../match/state';
import type { Keep } from '../scoring/scoring';
import { tallyOf } from '../scoring/tally';
import { whyNotKept } from '../scoring/whyNotKept';
import { afterUse } from '../turn/changes';
import type { Landing, Stop } from '../turn/phase';
import { landingOfMiss, landingOfSpecial, offerOf, scoringIn, trustedBank } from '../turn/rules';
import { purposeOf } from '../view/actions';

export function applyTotal(state: MatchState, total: TurnTotal): Result<MatchState> {
  const { points, dice, lost = state.turn.stake } = total;
  const { profile } = state;
  if (!Number.isSafeInteger(points) || points < 0) return fail('bad-total', 'A turn scores a whole number, 0 or more.');
  if (dice !== undefined && (dice > profile.dice || (dice === 0 && points === 0))) {
    return fail('dice-count', `A throw under these rules has 1 to ${profile.dice} dice, not ${dice}.`);
  }
  const special = profile.specialThrows[total.special ?? -1];
  if (total.special !== undefined && (!special || points > 0)) {
    return fail('no-such-throw', 'No special throw of these rules ends a turn like that.');
  }
  const stop = stopOfTotal(state, total);
  const bar = stop.kind === 'bank' && mayThrowOn(state, points) && barOn(state, stop, points);
  if (bar && 'needs' in bar) {
    const [given, unit] = [formatPoints(points), formatPoints(profile.turn.bankMultiple)];
    if (bar.rule === 'multiple')
      return fail('not-a-multiple', `${given} cannot be banked: it is no multiple of ${unit}.`);
    const under = `${given} is under the ${formatPoints(bar.needs)} needed ${purposeOf(state, bar)}.`;
    return fail(
      'under-minimum',
      bar.rule === 'minimum' || bar.rule === 'opening' ? under : `${given} is not enough ${purposeOf(state, bar)}.`,
    );
  }
  const after = goOn(aboutToThrow(state, state.turn, points || lost), { next: null, stop }, 0, 'bank');
  return bySpecialThrow(after.ok ? ok(markUnseen(after.value)) : after, special?.name);
}

/** A total that does not tell its dice has none to offer, and is no Farkle of the full set. */
function stopOfTotal(state: MatchState, { points, dice, special }: TurnTotal): Stop {
  const rules = seatToPlay(state);
  const { uses } = state.turn.memory;
  const phase = { hand: fullHand(dice ?? 0), memory: { uses } };
  const thrown = state.profile.specialThrows[special ?? -1];
  if (points === 0) return (thrown ? landingOfSpecial(rules, phase, thrown) : landingOfMiss(rules, phase)).stop!;
  const bank = trustedBank(rules, uses, dice);
  return dice === undefined ? { ...bank, offers: undefined } : bank;
}

type SetAside = Extract<MatchEvent, { type: 'set-aside' }>;

export function applySetAside(state: MatchState, { faces, dice, then, badge }: SetAside): Result<MatchState> {
  const { turn } = state;
  if (turn.thrown) return fail('keep-first', 'This throw has been entered: pick the dice to keep from it.');
  if (turn.lying) return fail('throw-first', 'Enter the dice that were thrown again.');
  const { set } = seatToPlay(state);
  const [places] = dice ? [dice] : placings(set, turn.hand, faces);
  if (!places || !isPlacing(set, turn.hand, faces, places)) {
    return fail('impossible-face', whyNotPlaced(turn.hand, faces));
  }
  const keep = faces.length > 0 ? keepOfFaces(state, faces) : null;
  if (keep && !keep.ok) return keep;
  const next = keep
    ? setAside(state, handOf(places), keep.value, turn.memory.bonus ? 'bank' : then, badge)
    : goOn(state, missOf(state), 0, 'bank');
  return next.ok ? ok(markUnseen(next.value)) : next;
}

/** Where the coming throw leads if nothing in it scores. */
export function missOf(state: MatchState): Landing {
  return landingOfMiss(seatToPlay(state), state.turn);
}

/** The special throw that these faces of the coming throw make, whatever else it shows. */
export function specialAmong(state: MatchState, faces: readonly Face[]): SpecialThrow | undefined {
  const { turn } = state;
  const coming = !turn.thrown && !turn.lying && faces.length <= placesOf(turn.hand).length;
  return coming ? offerOf(seatToPlay(state), turn, tallyOf(faces)).special : undefined;
}

/** What these faces are worth together. The rest of their throw is not known, so `keep: all` is taken on trust. */
export function keepOfFaces(state: MatchState, faces: readonly Face[]): Result<Keep> {
  const [rules, tally] = [seatToPlay(state), tallyOf(faces)];
  const offer = offerOf(rules, state.turn, tally);
  if (offer.void) return fail('void-throw', 'That throw is void, as it shows the face of the triple. Throw again.');
  if (offer.special) return fail('special-throw', `That is a special throw: ${offer.special.name}.`);
  const scoring = scoringIn(rules, state.turn);
  const whole = faces.length === placesOf(state.turn.hand).length;
  const keep = whole ? scoring.keepsOf(tally).find((legal) => legal.tally === tally) : scoring.splitOf(tally);
  return keep ? ok(keep) : fail('illegal-keep', whyNotKept(scoring, [], tally));
}

/** Counts a use of the badge. What it did shows in the faces or the total that are entered next. */
export function spend(state: MatchState): Result<MatchState> {
  const { turn, profile } = state;
  if (!turn.memory.uses || turn.memory.bonus || turn.memory.chance) {
    return fail('no-badge', 'No badge can be used now.');
  }
  const extra = seatToPlay(state).badge?.effect === 'extra-die' ? 1 << profile.dice : 0;
  return ok(markUnseen(aboutToThrow(state, { hand: turn.hand | extra, memory: afterUse(turn.memory) }, turn.stake)));
}

export function adjust(
  state: MatchState,
  { seat, points }: Extract<MatchEvent, { type: 'adjust' }>,
): Result<MatchState> {
  const { profile } = state;
  if (!state.contenders.includes(seat)) return fail('no-seat', `Nobody is playing in seat ${seat + 1}.`);
  if (turnHasBegun(state)) return fail('turn-begun', 'Finish this turn first, or undo it.');
  const before = seatAt(state, seat);
  if (profile.end.exact !== 'off' && state.stage !== 'play-off' && before.score + points > profile.end.target) {
    return fail('past-target', `That would take ${before.setup.name} past the exact target.`);
  }
  const seats = withSeat(state, seat, rescored(profile, before, before.score + points));
  return ok(nextTurn(afterAdjustment({ ...state, seats, ended: null }, seat)));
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
  if (turnHasBegun(state)) return fail('turn-begun', 'This turn has already begun.');
  return ok(nextTurn(endTurn(state, 'sat-out', 0)));
}

export function join(state: MatchState, setup: SeatSetup): Result<MatchState> {
  if (state.stage !== 'open') return fail('too-late', 'Nobody can join once the last round has begun.');
  if (state.seats.length >= MAX_SEATS) return fail('seats', `A table seats ${MAX_SEATS} players at most.`);
  const seat = takeSeat(state.profile, setup);
  if (!seat.ok) return seat;
  const contenders = [...state.contenders, state.seats.length];
  return ok({ ...state, seats: [...state.seats, seat.value], contenders, ended: null });
}
