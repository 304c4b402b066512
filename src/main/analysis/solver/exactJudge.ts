import type { MatchState } from '../../game/match/state';
import type { Judge } from '../judge/judge';
import { isOnLadder, type Side, type SolverSetup } from './game';
import type { Solution } from './model';
import { chanceAtStart, standingOf } from './standing';
import { TurnChances } from './turnChances';

const judges = new WeakMap<Solution, Judge>();

/** Perfect play, in any state of a match of two under the solved rules and dice. See also `covers`. */
export function exactJudge(solution: Solution): Judge {
  const judge = judges.get(solution) ?? buildJudge(solution);
  judges.set(solution, judge);
  return judge;
}

function buildJudge(solution: Solution): Judge {
  const turns: (TurnChances | undefined)[] = [];
  const turnsOf = (seat: Side): TurnChances => (turns[seat] ??= new TurnChances(solution, seat));
  return {
    exact: true,
    beforeThrow(state) {
      if (state.seats.length !== 2) throw new RangeError('A solution is for a match of two players.');
      const {
        stake,
        hand,
        memory: { bonus = false },
      } = state.turn;
      const standing = standingOf(solution, state);
      const chance =
        stake === 0 ? chanceAtStart(solution, standing) : turnsOf(standing.seat).onThrow(standing, stake, hand, bonus);
      // Rounding can carry a sum of chances just past either end.
      const win = Math.min(1, Math.max(0, chance));
      return standing.seat === 0 ? [win, 1 - win] : [1 - win, win];
    },
  };
}

/**
 * Whether the solution is exact for this state. It is for every state that throws can lead to from its set-up. A total
 * typed in for real dice can leave a score between two solved ones; the judge then takes the one that is as many units
 * from the target, which can misjudge a tie, the opening score or the floor. Solving `setupFrom(state)` mends that.
 */
export function covers({ game }: Solution, { seats, stage }: MatchState): boolean {
  if (seats.length !== 2) return false;
  return stage !== 'open' || seats.every(({ score }, seat) => isOnLadder(game, seat === 0 ? 0 : 1, score));
}

/** A set-up whose solution covers this state. It is for the solver only: a head start in it may be out of range. */
export function setupFrom({ profile, seats }: MatchState): SolverSetup {
  return { profile, seats: seats.map(({ setup, score }) => ({ ...setup, headStart: score })) };
}
