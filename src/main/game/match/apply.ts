import type { MatchEvent } from '../../../shared/model/match';
import { fail, ok, type Result } from '../../../shared/model/result';
import { adjust, applySetAside, applyTotal, join, sitOut, spend, stillUnseen } from '../realDice/events';
import { withSeat } from './standing';
import type { MatchState } from './state';
import { acceptMiss, answerOffer, applyChange, applyKeep, applyThrow, resign } from './play';

/** The whole game: the next state, or the reason why the event cannot happen. It never changes `state`. */
export function apply(state: MatchState, event: MatchEvent): Result<MatchState> {
  if (state.stage === 'over') return fail('over', 'The match is over.');
  switch (event.type) {
    case 'throw':
      return stillUnseen(state, applyThrow(state, event.faces));
    case 'keep':
      return stillUnseen(state, applyKeep(state, event));
    case 'change':
      return stillUnseen(state, applyChange(state, event));
    case 'pass':
      return stillUnseen(state, acceptMiss(state));
    case 'take':
    case 'decline':
      return answerOffer(state, event.type === 'take');
    case 'resign':
    case 'help': {
      const seat = state.seats[event.seat];
      if (!seat || seat.resigned) return fail('no-seat', `Nobody is playing in seat ${event.seat + 1}.`);
      if (event.type === 'resign') return ok(resign(state, event.seat));
      return ok({ ...state, seats: withSeat(state, event.seat, { ...seat, helped: true }), ended: null });
    }
  }
  if (state.kind !== 'real') return fail('virtual-dice', 'That is only possible when keeping score for real dice.');
  switch (event.type) {
    case 'total':
      return applyTotal(state, event);
    case 'set-aside':
      return applySetAside(state, event);
    case 'spend':
      return spend(state);
    case 'adjust':
      return adjust(state, event);
    case 'sit-out':
      return sitOut(state);
    case 'join':
      return join(state, { name: event.name, headStart: event.headStart ?? 0 });
  }
}
