import { usesOf } from '../../../shared/model/badge';
import { defaultDice } from '../../../shared/model/dice';
import type { Adjustment, SeatView, WornBadge } from '../../../shared/model/view';
import { defenderAgainst } from '../match/badges';
import { isOnBarrel, pitAt } from '../match/banking';
import type { Moment } from '../match/replay';
import { seatAt, seatStandingAt } from '../match/standing';
import type { MatchState } from '../match/state';
import { isStuck } from '../match/stuck';

export function seatView(state: MatchState, index: number): SeatView {
  const seat = seatAt(state, index);
  const { setup, score } = seat;
  const { profile, stage } = state;
  const hidden = setup.secret && stage !== 'over';
  const racing = stage === 'open' || stage === 'last-round';
  return {
    name: setup.name,
    opponent: setup.opponent ?? null,
    score,
    headStart: seatStandingAt(setup.headStart ?? 0, seat.badge).score,
    farklesInARow: seat.farkles,
    resigned: seat.resigned,
    helped: seat.helped,
    contending: state.contenders.includes(index),
    dice: (!hidden && setup.dice) || defaultDice(profile),
    secret: setup.secret ?? false,
    badge: wornBadge(state, index),
    members: setup.members ?? [],
    inPit: racing && pitAt(profile, score) !== null,
    barrelTries: racing && isOnBarrel(profile, score) ? (seat.tries ?? 0) : null,
    stuck: stage === 'open' && !hidden && isStuck(seat, seat),
  };
}

function wornBadge(state: MatchState, index: number): WornBadge | null {
  const { setup, uses } = seatAt(state, index);
  if (!setup.badge) return null;
  const left = index === state.turn.seat && state.stage !== 'over' ? state.turn.memory.uses : uses;
  const cancelledBy = defenderAgainst(
    state.seats.map((seat) => seat.setup.badge),
    index,
  );
  return { badge: setup.badge, usesLeft: usesOf(setup.badge) > 0 ? (left ?? 0) : null, cancelledBy };
}

export function adjustmentsOf(moments: readonly Moment[]): Adjustment[] {
  let afterTurns = 0;
  return moments.flatMap(({ event, before, after }) => {
    if (after.ended) afterTurns++;
    if (event.type !== 'adjust') return [];
    const { seat, points, reason } = event;
    return [{ seat, round: before.round, afterTurns, points, reason, score: seatAt(after, seat).score }];
  });
}
