import type { Face } from '../../../shared/model/dice';
import type { Choice } from '../../../shared/model/match';
import type { HotDiceMode } from '../../../shared/model/profile';
import { fail, ok, type Problem, type Result } from '../../../shared/model/result';
import { counted, faceName, formatPoints } from '../../../shared/text/words';
import { canShow } from '../dice/dice';
import { handOf, placesOf, type Hand } from '../dice/hand';
import { endTurn } from '../match/order';
import type { Keep } from '../scoring/scoring';
import { minimumOfTurn } from '../match/standing';
import { seatToPlay, type MatchState, type Turn } from '../match/state';
import { tallyOf, tallyOfFace, type Tally } from '../scoring/tally';
import { whyNotKept } from '../scoring/whyNotKept';

export function applyThrow(state: MatchState, faces: readonly Face[]): Result<MatchState> {
  const { turn } = state;
  if (turn.thrown) return fail('keep-first', 'Set aside a scoring die before you throw again.');
  const problem = whyNotThrown(state, faces);
  if (problem) return { ok: false, error: problem };

  const keeps = state.scoring.keepsOf(tallyOf(faces));
  const best = keeps[0];
  if (turn.bonus && (best || state.profile.turn.hotDice === 'safe-bonus-roll')) {
    return ok(bank(state, turn.stake + (best?.points ?? 0)));
  }
  if (!best) return ok(endTurn(state, 'farkle', turn.stake));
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
  return setAside(state, kept, keep.points, then);
}

/** Sets aside dice that are known to be a legal keep, and goes on as the player chose. */
export function setAside(state: MatchState, kept: Hand, points: number, then: Choice['then']): Result<MatchState> {
  const left = state.turn.hand & ~kept;
  const stake = state.turn.stake + points;
  if (then === 'bank') {
    return mayBank(state, left, stake) ? ok(bank(state, stake)) : fail('must-throw', whyNotBanked(state, stake));
  }
  if (!mayThrowOn(state, left)) return fail('must-bank', 'These rules have no hot dice: every die is set aside.');
  const hand = left || seatToPlay(state).set.full;
  const bonus = left === 0 && hasBonusThrow(state.profile.turn.hotDice);
  return ok({ ...state, turn: { seat: state.turn.seat, stake, hand, bonus, thrown: null }, ended: null });
}

export function hasBonusThrow(hotDice: HotDiceMode): boolean {
  return hotDice === 'bonus-roll' || hotDice === 'safe-bonus-roll';
}

export function mayThrowOn(state: MatchState, left: Hand): boolean {
  return left !== 0 || state.profile.turn.hotDice !== 'off';
}

/** A player with no throw left may always end the turn, though under the minimum that loses it. */
export function mayBank(state: MatchState, left: Hand, stake: number): boolean {
  if (left === 0 && state.profile.turn.hotDice === 'forced') return false;
  return stake >= minimumOfTurn(state) || !mayThrowOn(state, left);
}

export function whyNotBanked(state: MatchState, stake: number): string {
  const missing = minimumOfTurn(state) - stake;
  if (missing <= 0) return 'Hot dice must be thrown again';
  const opening = seatToPlay(state).score <= 0 && state.profile.turn.openingScore > state.profile.turn.minimumBank;
  return `${formatPoints(missing)} more to ${opening ? 'get on the board' : 'bank'}`;
}

function bank(state: MatchState, stake: number): MatchState {
  return endTurn(state, stake >= minimumOfTurn(state) ? 'bank' : 'short', stake);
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
