import type { Face } from '../../../shared/model/dice';
import type { Change, Choice } from '../../../shared/model/match';
import { fail, ok, type Problem, type Result } from '../../../shared/model/result';
import { counted, faceName } from '../../../shared/text/words';
import { canShow, dieAt } from '../dice/dice';
import { handOf, placesOf, type Hand } from '../dice/hand';
import type { Keep } from '../scoring/scoring';
import { tallyOf, tallyOfFace, type Tally } from '../scoring/tally';
import { whyNotKept } from '../scoring/whyNotKept';
import { changesOf, keepWithBadge } from '../turn/changes';
import { diceToThrow, facesOnTable, type Landing, type Offer, type Phase } from '../turn/phase';
import { landingAfter, offerOf, scoringIn } from '../turn/rules';
import { whyNotBanked, whyNotThrownOn } from '../view/actions';
import { mayThrowOn } from './banking';
import { changesNow, selectionsOf } from './choices';
import { afterStop } from './endTurn';
import { leave } from './order';
import { seatAt, seatToPlay, withSeat, type TurnStart } from './standing';
import { startsOf } from './starts';
import { withFreshTurn, type MatchState, type Turn } from './state';
import { unlessStuck } from './stuck';

// Applies the rules of the turn and of the match to the dice that were really thrown.

export function applyThrow(state: MatchState, faces: readonly Face[]): Result<MatchState> {
  if (state.turn.thrown) return fail('keep-first', whyNotYet(state.turn.thrown));
  const problem = whyNotThrown(state, faces);
  return problem ? { ok: false, error: problem } : lieOnTable(state, state.turn, facesOnTable(state.turn, faces));
}

function whyNotYet({ miss }: Offer): string {
  return miss ? 'Change this throw, or accept the Farkle.' : 'Set aside a scoring die before you throw again.';
}

/** Judges the faces of the whole hand, and deals at once with a throw that leaves no choice. */
function lieOnTable(state: MatchState, phase: Phase, faces: readonly Face[]): Result<MatchState> {
  const rules = seatToPlay(state);
  const offer = offerOf(rules, phase, tallyOf(faces));
  const { seat, toBeat, stake } = state.turn;
  const { hand, memory } = phase;
  const turn = { seat, toBeat, offer: undefined, stake, hand, memory, thrown: { ...offer, faces } };
  const lying = { ...state, turn, ended: null };
  if (offer.miss) return changesOf(rules, phase, faces, offer).length > 0 ? ok(lying) : acceptMiss(lying);
  const only = offer.automatic && selectionsOf(hand, faces, offer.keeps)[0];
  return only ? setAside(lying, only.kept, only.keep, 'bank') : ok(lying);
}

export function acceptMiss(state: MatchState): Result<MatchState> {
  const { miss, special } = state.turn.thrown ?? {};
  if (!miss) return fail('no-farkle', 'There is no Farkle on the table to accept.');
  return bySpecialThrow(goOn(state, miss, 0, miss.next ? 'roll' : 'bank'), special?.name);
}

/** Names the special throw on the turn that it ended. */
export function bySpecialThrow(after: Result<MatchState>, special: string | undefined): Result<MatchState> {
  return special && after.ok && after.value.ended
    ? ok({ ...after.value, ended: { ...after.value.ended, special } })
    : after;
}

function whyNotThrown(state: MatchState, faces: readonly Face[]): Problem | null {
  const places = placesOf(diceToThrow(state.turn));
  if (faces.length !== places.length) {
    const message = `This throw has ${counted(places.length, 'die', 'dice')}, not ${faces.length}.`;
    return { code: 'dice-count', message };
  }
  const { set } = seatToPlay(state);
  for (let index = 0; index < places.length; index++) {
    const place = places[index] ?? 0;
    const face = faces[index];
    if (face && canShow(dieAt(set, place), face)) continue;
    return { code: 'impossible-face', message: `Die ${place + 1} cannot show a ${face ? faceName(face) : 'blank'}.` };
  }
  return null;
}

export function applyChange(state: MatchState, { how, dice }: Change): Result<MatchState> {
  if (!state.turn.thrown) return fail('throw-first', 'Throw the dice first.');
  const allowed = changesNow(state).filter((change) => change.how === how);
  const change = allowed.find((legal) => legal.dice === handOf(dice) && placesOf(legal.dice).length === dice.length);
  if (!change) {
    const what = how === 'chance' ? 'The second chance' : 'The badge';
    return fail('illegal-change', `${what} cannot be used on ${allowed.length > 0 ? 'those dice' : 'this throw'}.`);
  }
  const { next } = change;
  return diceToThrow(next) === 0
    ? lieOnTable(state, next, facesOnTable(next, []))
    : ok(aboutToThrow(state, next, state.turn.stake));
}

/** Begins the turn with the dice on offer, or afresh. */
export function answerOffer(state: MatchState, takes: boolean): Result<MatchState> {
  const [afresh, taken] = startsOf(state, seatToPlay(state));
  if (!taken) return fail('no-offer', 'There are no dice on offer.');
  const { phase, stake } = takes ? taken : afresh;
  return ok(aboutToThrow(state, phase, stake));
}

export function applyKeep(state: MatchState, { dice, then, badge }: Choice): Result<MatchState> {
  const { turn } = state;
  if (!turn.thrown) return fail('throw-first', 'Throw the dice first.');
  const kept = handOf(dice);
  const onTable = placesOf(kept & turn.hand);
  if (onTable.length !== dice.length || !onTable.every((place) => dice.includes(place))) {
    return fail('not-on-table', 'Only dice of this throw can be set aside, each of them once.');
  }
  const tally = tallyOfKept(turn, kept);
  const keep = turn.thrown.keeps.find((legal) => legal.tally === tally);
  if (!keep) return fail('illegal-keep', whyNotKept(scoringIn(seatToPlay(state), turn), turn.thrown.keeps, tally));
  return setAside(state, kept, keep, then, badge);
}

/** Sets aside dice that are known to be a legal keep, and goes on as the player chose. */
export function setAside(
  state: MatchState,
  kept: Hand,
  keep: Keep,
  then: Choice['then'],
  badge = false,
): Result<MatchState> {
  const rules = seatToPlay(state);
  const left = state.turn.hand & ~kept;
  if (!badge) return goOn(state, landingAfter(rules, state.turn, keep, left), keep.points, then);
  const step = keepWithBadge(rules, state.turn, keep, left);
  return step ? goOn(state, step.landing, step.points, then) : fail('no-badge', 'No badge can be used with this keep.');
}

/** Adds the points, and then throws on from the landing or takes its stop. */
export function goOn(
  state: MatchState,
  { next, stop }: Landing,
  points: number,
  then: Choice['then'],
): Result<MatchState> {
  const stake = state.turn.stake + points;
  if (then === 'roll') {
    if (next && mayThrowOn(state, stake)) return ok(aboutToThrow(state, next, stake));
    return fail('must-bank', `${whyNotThrownOn(state, stop, stake)}.`);
  }
  const after = stop && afterStop(state, stop, stake);
  return after ? ok(nextTurn(after)) : fail('must-throw', whyNotBanked(state, stop, stake));
}

/** Passes the dice to the seat whose turn has come, unless nobody can finish any more. */
export function nextTurn(after: Omit<MatchState, 'turn'> & { turn: TurnStart }): MatchState {
  const played = after.ended && seatAt(after, after.ended.seat);
  const seats = played?.setup.members && withSeat(after, after.ended!.seat, { ...played, turns: played.turns + 1 });
  return withFreshTurn(unlessStuck(seats ? { ...after, seats } : after, after.seats));
}

/** The same turn, in another phase and with another stake. */
export function aboutToThrow(state: MatchState, { hand, memory, lying }: Phase, stake: number): MatchState {
  const { seat, toBeat } = state.turn;
  const turn = { seat, toBeat, offer: undefined, stake, hand, memory, thrown: null };
  return { ...state, turn: lying ? { ...turn, lying } : turn, ended: null };
}

export function resign(state: MatchState, leaving: number): MatchState {
  const seats = withSeat(state, leaving, { ...seatAt(state, leaving), resigned: true });
  const after = leave({ ...state, seats, ended: null }, leaving);
  return after.turn === state.turn ? after : nextTurn(after);
}

export function tallyOfKept({ hand, thrown }: Turn, kept: Hand): Tally {
  const places = placesOf(hand);
  let tally = 0;
  for (let index = 0; index < places.length; index++) {
    const face = thrown?.faces[index];
    if (face && kept & (1 << (places[index] ?? 0))) tally += tallyOfFace(face);
  }
  return tally;
}

/** The legal keep that these dice of the throw on the table make, if they make one. */
export function keepOf(turn: Turn, kept: Hand): Keep | undefined {
  const tally = tallyOfKept(turn, kept);
  return turn.thrown?.keeps.find((keep) => keep.tally === tally);
}
