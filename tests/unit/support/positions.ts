import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import { apply } from '../../../src/main/game/match/apply';
import { startMatch, type MatchState, type Turn } from '../../../src/main/game/match/state';
import { parseThrow, randomThrower, type Thrower } from '../../../src/main/game/dice/throwing';
import type { Die } from '../../../src/shared/model/dice';
import type { Profile } from '../../../src/shared/model/profile';
import { orRefuse } from '../../../src/shared/model/result';

/** A match as it stands, however it got there. `thrown` is typed like `115346`. */
export function position(
  profile: Profile,
  scores: readonly number[],
  { thrown, ...turn }: Partial<Omit<Turn, 'thrown'>> & { thrown?: string } = {},
  rest: Partial<MatchState> = {},
  sets: readonly (readonly Die[] | undefined)[] = [],
): MatchState {
  const seats = scores.map((_, seat) => ({ name: `Player ${seat + 1}`, dice: sets[seat] }));
  const start = orRefuse(startMatch({ kind: 'virtual', profile, seats }));
  const state = {
    ...start,
    seats: start.seats.map((seat, index) => ({ ...seat, score: scores[index] ?? 0 })),
    turn: { ...start.turn, ...turn },
    ...rest,
  };
  return thrown ? orRefuse(apply(state, { type: 'throw', faces: orRefuse(parseThrow(thrown)) })) : state;
}

export function seededThrower(seed: number): Thrower {
  return randomThrower(seededRandom(seed));
}
