import type { Face } from '../../../shared/model/dice';
import type { Choice } from '../../../shared/model/match';
import { fail, ok, type Problem, type Result } from '../../../shared/model/result';
import { counted, faceName } from '../../../shared/text/words';
import { canShow } from '../dice/dice';
import { handOf, placesOf, type Hand } from '../dice/hand';
import type { Keep } from '../scoring/scoring';
import { tallyOf, tallyOfFace, type Tally } from '../scoring/tally';
import { whyNotKept } from '../scoring/whyNotKept';
import type { Landing, Phase } from '../turn/phase';
import { landingAfter, offerOf } from '../turn/rules';
import { whyNotBanked } from '../view/actions';
import { selectionsOf } from './choices';
import { afterStop } from './endTurn';
import { leave } from './order';
import { seatAt, seatToPlay, withSeat } from './standing';
import { withFreshTurn, type MatchState, type Turn } from './state';

// Applies the rules of the turn and of the match to the dice that were really thrown.

export function applyThrow(state: MatchState, faces: readonly Face[]): Result<MatchState> {
  const { turn } = state;
  if (turn.thrown) return fail('keep-first', 'Set aside a scoring die before you throw again.');
  const problem = whyNotThrown(state, faces);
  if (problem) return { ok: false, error: problem };

  const { keeps, miss, automatic } = offerOf(seatToPlay(state), turn, tallyOf(faces));
  if (miss) return goOn(state, miss, 0, miss.next ? 'roll' : 'bank');
  const [only] = automatic ? selectionsOf(turn.hand, faces, keeps) : [];
  if (only) return setAside(state, only.kept, only.keep, 'bank');
  return ok({ ...state, turn: { ...turn, thrown: { faces, keeps } }, ended: null });
}

function whyNotThrown(state: MatchState, faces: readonly Face[]): Problem | null {
  const places = placesOf(state.turn.hand);
  if (faces.length !== places.length) {
    const message = `This throw has ${counted(places.length, 'die', 'dice')}, not ${faces.length}.`;
    return { code: 'dice-count', message };
  }
  const { dice } = seatToPlay(state).set;
  for (let index = 0; index < places.length; index++) {
    const place = places[index] ?? 0;
    const die = dice[place];
    const face = faces[index];
    if (die && face && canShow(die, face)) continue;
    return { code: 'impossible-face', message: `Die ${place + 1} cannot show a ${face ? faceName(face) : 'blank'}.` };
  }
  return null;
}

export function applyKeep(state: MatchState, { dice, then }: Choice): Result<MatchState> {
  const { turn } = state;
  if (!turn.thrown) return fail('throw-first', 'Throw the dice first.');
  const kept = handOf(dice);
  const onTable = placesOf(kept & turn.hand);
  if (onTable.length !== dice.length || !onTable.every((place) => dice.includes(place))) {
    return fail('not-on-table', 'Only dice of this throw can be set aside, each of them once.');
  }
  const tally = tallyOfKept(turn, kept);
  const keep = turn.thrown.keeps.find((legal) => legal.tally === tally);
  if (!keep) return fail('illegal-keep', whyNotKept(state.scoring, turn.thrown.keeps, tally));
  return setAside(state, kept, keep, then);
}

/** Sets aside dice that are known to be a legal keep, and goes on as the player chose. */
export function setAside(state: MatchState, kept: Hand, keep: Keep, then: Choice['then']): Result<MatchState> {
  return goOn(state, landingAfter(seatToPlay(state), state.turn, keep, state.turn.hand & ~kept), keep.points, then);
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
    if (next) return ok(aboutToThrow(state, next, stake));
    return fail('must-bank', 'These rules have no hot dice: every die is set aside.');
  }
  const after = stop && afterStop(state, stop, stake);
  return after ? ok(withFreshTurn(after)) : fail('must-throw', whyNotBanked(state, stop, stake));
}

/** The same turn, in another phase and with another stake. */
export function aboutToThrow(state: MatchState, { hand, memory }: Phase, stake: number): MatchState {
  return { ...state, turn: { seat: state.turn.seat, stake, hand, memory, thrown: null }, ended: null };
}

export function resign(state: MatchState, leaving: number): MatchState {
  const seats = withSeat(state, leaving, { ...seatAt(state, leaving), resigned: true });
  const after = leave({ ...state, seats, ended: null }, leaving);
  return after.turn === state.turn ? after : withFreshTurn(after);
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
