import type { MatchEvent } from '../../../shared/model/match';
import type { Settings } from '../../../shared/model/settings';
import { seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';

/** Whether the coach looks over the shoulder of whoever plays. */
function isWatching({ winBar, tutor }: Settings, { seats }: MatchState): boolean {
  return tutor || (winBar && seats.length > 1);
}

/** A keep that is made while the coach watches has had help, even if the tutor kept quiet. Once a seat is enough. */
export function helpWithKeep(settings: Settings, state: MatchState): MatchEvent[] {
  return isWatching(settings, state) && !seatToPlay(state).helped ? [{ type: 'help', seat: state.turn.seat }] : [];
}
