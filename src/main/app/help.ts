import type { MatchEvent } from '../../shared/match';
import type { Settings } from '../../shared/settings';
import { compileDice } from '../engine/dice';
import { seatToPlay, type MatchState } from '../engine/state';
import { publicSetup } from '../engine/view';

/** The match as the coach may know it: as with `publicSetup`, a secret set passes for the default one. */
export function publicState(state: MatchState): MatchState {
  const { kind, profile } = state;
  const known = publicSetup({ kind, profile, seats: state.seats.map(({ setup }) => setup) }).seats;
  const seats = state.seats.map((seat, index) => {
    const setup = known[index] ?? seat.setup;
    return setup.secret ? { ...seat, setup, set: compileDice(profile) } : seat;
  });
  return { ...state, seats };
}

/** Whether the coach looks over the shoulder of whoever plays. */
export function isWatching({ winBar, tutor }: Settings, { seats }: MatchState): boolean {
  return tutor || (winBar && seats.length > 1);
}

/** A keep that is made while the coach watches has had help, even if the tutor kept quiet. Once a seat is enough. */
export function helpWithKeep(settings: Settings, state: MatchState): MatchEvent[] {
  return isWatching(settings, state) && !seatToPlay(state).helped ? [{ type: 'help', seat: state.turn.seat }] : [];
}
