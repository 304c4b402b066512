import type { Decision } from '../../../shared/model/match';
import { dieAt } from '../../game/dice/dice';
import { handOf, placesOf } from '../../game/dice/hand';
import { banked } from '../../game/match/banking';
import { changesNow, choicesOf, keepEvent, type LegalChoice, type Ways } from '../../game/match/choices';
import { tallyOfKept } from '../../game/match/play';
import { startsOf } from '../../game/match/starts';
import { seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import type { Keep } from '../../game/scoring/scoring';
import type { Landing } from '../../game/turn/phase';

/**
 * Any decision, with where it leads, in the shape of a keep: it names some dice, may use the badge, and then either
 * goes on to a phase or stops.
 */
export interface LegalMove extends Omit<LegalChoice, 'keep'> {
  keep: Keep | null;
  /** What it is, if it is no keep. */
  other?: Exclude<Decision, { type: 'keep' }>;
}

/** All that the seat to play may decide now, the best-scoring keep first. There is nothing where it can only throw. */
export function legalMoves(state: MatchState, ways: Ways = 'distinct'): LegalMove[] {
  const { thrown, offer, stake, memory } = state.turn;
  if (state.stage === 'over' || (!thrown && !offer)) return [];
  if (!thrown) {
    const starts = startsOf(state, seatToPlay(state)).flatMap((start) => start ?? []);
    return starts.map(({ phase, stake }, taken) =>
      otherMove({ type: taken ? 'take' : 'decline' }, { next: phase, stop: null }, stake),
    );
  }
  const moves: LegalMove[] = choicesOf(state, ways);
  if (thrown.miss) moves.push(otherMove({ type: 'pass' }, thrown.miss, stake));
  for (const { how, dice, next } of changesNow(state, ways)) {
    const move = otherMove({ type: 'change', how, dice: placesOf(dice) }, { next, stop: null }, stake);
    moves.push(next.memory.uses === memory.uses ? move : { ...move, badge: true });
  }
  return moves;
}

function otherMove(other: NonNullable<LegalMove['other']>, { next, stop }: Landing, stake: number): LegalMove {
  const dice = other.type === 'change' ? other.dice : [];
  return {
    other,
    keep: null,
    dice,
    then: next ? 'roll' : 'bank',
    left: next?.hand ?? 0,
    stake,
    short: !next,
    next,
    stop,
  };
}

export function decisionOf(move: LegalMove): Decision {
  return move.other ?? keepEvent(move);
}

/** What the move banks, with any boost. 0 if it throws on, or loses the turn. */
export function bankedBy({ stop, short, stake }: LegalMove): number {
  return stop?.kind === 'bank' && !short ? banked(stop, stake) : 0;
}

/** The one of `moves` that comes to the same as `made`, which may have picked another of two equal dice. */
export function sameMove<Move extends LegalMove>(
  state: MatchState,
  moves: readonly Move[],
  made: Decision,
): Move | undefined {
  const wanted = likenessOf(state, made);
  return moves.find((move) => likenessOf(state, decisionOf(move)) === wanted);
}

function likenessOf(state: MatchState, decision: Decision): string {
  if (!('dice' in decision)) return decision.type;
  const { turn } = state;
  const kindOf = (place: number): number => dieAt(seatToPlay(state).set, place).kind;
  if (decision.type === 'change') {
    const dice = decision.dice.map((place) => `${kindOf(place)}:${tallyOfKept(turn, 1 << place)}`);
    return `${decision.how} ${dice.sort().join()}`;
  }
  const kept = handOf(decision.dice);
  const left = decision.then === 'roll' ? placesOf(turn.hand & ~kept).map(kindOf) : [];
  return `${decision.then} ${!decision.badge} ${tallyOfKept(turn, kept)} ${left.sort().join()}`;
}
