import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import { playOut } from '../../../src/main/analysis/opponents/simulate';
import { apply } from '../../../src/main/game/match/apply';
import { legalMoves } from '../../../src/main/analysis/turn/legalMoves';
import { placesOf } from '../../../src/main/game/dice/hand';
import { replay } from '../../../src/main/game/match/replay';
import { startMatch, type MatchState } from '../../../src/main/game/match/state';
import { parseThrow, randomThrower } from '../../../src/main/game/dice/throwing';
import type { MatchEvent, MatchSetup } from '../../../src/shared/model/match';
import type { Profile } from '../../../src/shared/model/profile';
import { orRefuse } from '../../../src/shared/model/result';

export const faces = (text: string) => orRefuse(parseThrow(text));

/** A table of players called A, B, C…, one for each head start. */
export function tableOf(profile: Profile, headStarts = [0, 0], kind: MatchSetup['kind'] = 'virtual'): MatchSetup {
  return { kind, profile, seats: headStarts.map((headStart, seat) => ({ name: 'ABCDEFGHIJKLM'[seat]!, headStart })) };
}

export const begin = (...table: Parameters<typeof tableOf>) => orRefuse(startMatch(tableOf(...table)));

/** `115234` throws, `bank 11` and `roll 11` keep those faces, a number is a turn's total, and an event is itself. */
export type Step = string | number | MatchEvent;

export function eventOf(state: MatchState, step: Step): MatchEvent {
  if (typeof step === 'number') return { type: 'total', points: step };
  if (typeof step !== 'string') return step;
  const [then, kept] = step.split(' ');
  if (then !== 'bank' && then !== 'roll') return { type: 'throw', faces: faces(step) };
  const free: unknown[] = [...(state.turn.thrown?.faces ?? [])];
  const dice = faces(kept!).map((face) => {
    const index = free.indexOf(face);
    free[index] = null;
    return placesOf(state.turn.hand)[index]!;
  });
  return { type: 'keep', dice, then };
}

export function play(state: MatchState, ...steps: Step[]): MatchState {
  return steps.reduce((now: MatchState, step) => orRefuse(apply(now, eventOf(now, step))), state);
}

export function replayOf(setup: MatchSetup, ...steps: Step[]) {
  let state = orRefuse(startMatch(setup));
  const log = steps.map((step) => {
    const event = eventOf(state, step);
    state = play(state, event);
    return event;
  });
  return orRefuse(replay(setup, log));
}

/** The reason why a step is refused. */
export function refusal(state: MatchState, step: Step) {
  const result = apply(state, eventOf(state, step));
  return result.ok ? null : result.error.message;
}

export const scores = (state: MatchState) => state.seats.map((seat) => seat.score);

/** A whole match between players who choose at random. */
export function randomMatch(setup: MatchSetup, seed: number) {
  const random = seededRandom(seed);
  const anyChoice = (state: MatchState) => {
    const choices = legalMoves(state);
    return choices[random(choices.length)]!;
  };
  const log: MatchEvent[] = [];
  const players = setup.seats.map(() => anyChoice);
  const end = playOut(orRefuse(startMatch(setup)), players, randomThrower(random), log);
  return { log, end, played: orRefuse(replay(setup, log)) };
}
