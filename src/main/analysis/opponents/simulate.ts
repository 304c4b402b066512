import type { MatchEvent } from '../../../shared/model/match';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import { apply } from '../../game/match/apply';
import { mustDecide } from '../../game/match/choices';
import { seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import type { Thrower } from '../../game/dice/throwing';
import { diceToThrow } from '../../game/turn/phase';
import { decisionOf } from '../turn/legalMoves';
import type { Opponent } from './opponent';

const LONGEST_MATCH = 5_000_000;

/** Plays a match to its end through the engine. Given a `log`, it adds the events to it. */
export function playOut(
  start: MatchState,
  opponents: readonly (Opponent | undefined)[],
  thrower: Thrower,
  log?: MatchEvent[],
): MatchState {
  let state = start;
  for (let events = 0; state.stage !== 'over'; events++) {
    if (events === LONGEST_MATCH) {
      throw new Refusal('endless', `A match under these rules had not ended after ${formatPoints(events)} moves.`);
    }
    const event = nextEvent(state, opponents[state.turn.seat], thrower);
    log?.push(event);
    state = orRefuse(apply(state, event));
  }
  return state;
}

export function throwEvent(state: MatchState, thrower: Thrower): MatchEvent {
  return { type: 'throw', faces: thrower(seatToPlay(state).set, diceToThrow(state.turn)) };
}

function nextEvent(state: MatchState, opponent: Opponent | undefined, thrower: Thrower): MatchEvent {
  if (!mustDecide(state)) return throwEvent(state, thrower);
  if (!opponent) throw new Error(`Nobody plays seat ${state.turn.seat + 1}.`);
  return decisionOf(opponent(state));
}

/** Wins in seat order over many matches, with a shared win split. `onMatch` is given each match's log. */
export function simulate(
  start: MatchState,
  opponents: readonly (Opponent | undefined)[],
  thrower: Thrower,
  matches: number,
  onMatch?: (log: MatchEvent[]) => void,
): number[] {
  const wins = start.seats.map(() => 0);
  for (let match = 0; match < matches; match++) {
    const log = onMatch && [];
    const winners = playOut(start, opponents, thrower, log).contenders;
    for (const seat of winners) wins[seat] = (wins[seat] ?? 0) + 1 / winners.length;
    if (log) onMatch(log);
  }
  return wins;
}
