import { bareStanding, seatStandingAt, type Standing } from '../../game/match/standing';
import { turnHasBegun, type MatchState } from '../../game/match/state';
import type { Judge } from '../judge/judge';
import type { SolverSetup } from './game';
import { soloGoalOf } from './general/goal';
import { TOLERANCE } from './limits';
import { chancesInLayers } from './rounds/layers';
import { chancesAt, type Solution } from './solution';
import { rungsIn } from './tuned/scoreTable';
import { TurnChances } from './TurnChances';

const judges = new WeakMap<Solution, Judge>();

/** Perfect play, in any state that the solution `covers`. */
export function exactJudge(solution: Solution): Judge {
  const judge = judges.get(solution) ?? buildJudge(solution);
  judges.set(solution, judge);
  return judge;
}

function buildJudge(solution: Solution): Judge {
  const turns = new TurnChances(solution);
  function worthOf(state: MatchState): readonly number[] {
    const { turn, seats } = state;
    const isFresh = !turnHasBegun(state) && turn.hand === seats[turn.seat]!.set.full;
    return isFresh ? chancesAt(solution, state) : turns.onThrow(state, turn, turn.stake);
  }
  if (solution.game.seats.length === 1) {
    const counted = (state: MatchState): number => (soloGoalOf(state.profile) === 'total' ? state.seats[0]!.score : 0);
    const alone = (state: MatchState): number => counted(state) + (state.stage === 'over' ? 0 : worthOf(state)[0]!);
    return { exact: true, beforeThrow: () => [1], alone };
  }
  // Rounding can carry a sum of chances just past either end.
  return {
    exact: solution.movement < TOLERANCE,
    beforeThrow: (state) => worthOf(state).map((chance) => Math.min(1, Math.max(0, chance))),
  };
}

/**
 * Whether the solution is for this standing. It is for all that throws can lead to from its set-up. A total typed in for
 * real dice can leave a score between two solved ones. Solving `setupFrom(state)` mends that.
 */
export function covers({ game, table, layers }: Solution, standing: Standing): boolean {
  if (standing.seats.length !== game.seats.length) return false;
  if (standing.stage !== 'open') return true;
  return layers ? chancesInLayers(game, layers, standing) !== null : !table || rungsIn(game, table, standing) !== null;
}

/** A set-up whose solution covers this state. It is for the solver only: a head start in it may be out of range. */
export function setupFrom(state: MatchState): SolverSetup {
  const seats = state.seats.map(({ setup, score, badge }) => ({
    ...setup,
    headStart: score - seatStandingAt(0, badge).score,
  }));
  return { profile: state.profile, seats, from: bareStanding(state) };
}
