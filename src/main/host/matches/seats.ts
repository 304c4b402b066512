import { Refusal } from '../../../shared/model/result';
import type { MatchView } from '../../../shared/model/view';
import { seatAt } from '../../game/match/standing';
import type { PlayedMatch } from '../../store/history/history';
import type { Caller } from '../caller';

/** The view as this caller is to see it. It is made once for all, and differs only in whose seats are whose. */
export function viewFor(caller: Caller, view: MatchView): MatchView {
  const yourSeats = caller.seatsIn?.(view.id);
  return yourSeats ? { ...view, yourSeats, you: yourSeats.length === 1 ? yourSeats[0]! : null } : view;
}

export function refuseOthersSeat(caller: Caller, { record, played }: PlayedMatch, seat: number): void {
  if (caller.seatsIn?.(record.id).includes(seat) ?? true) return;
  const { state } = played;
  if (seat !== state.turn.seat) throw new Refusal('not-your-seat', 'That seat is not yours.');
  throw new Refusal('not-your-turn', `It is ${seatAt(state, seat).setup.name}'s turn.`);
}
