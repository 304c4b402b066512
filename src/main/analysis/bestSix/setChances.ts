import type { Badge } from '../../../shared/model/badge';
import type { Die } from '../../../shared/model/dice';
import type { SetChances } from '../../../shared/model/diceBox';
import type { MatchSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import { startMatch, withFreshTurn, type MatchState } from '../../game/match/state';
import { exactJudge } from '../solver/exactJudge';
import { seatsRotate } from '../solver/shortcuts';
import type { Solutions, SolveOptions } from '../solver/solutions';
import type { JudgeThread } from '../thinking/JudgeThread';

/** Null dice are the default set. */
export interface SetPairing {
  profile: Profile;
  dice: readonly Die[] | null;
  badge?: Badge | null;
  rival: readonly Die[] | null;
  rivalBadge?: Badge | null;
}

export interface Judges {
  solutions: Solutions;
  judgeThread: Pick<JudgeThread, 'estimate'>;
}

/** The chance that one set beats another between perfect players, or an estimate where the game cannot be solved. */
export async function chancesOfSet(
  pairing: SetPairing,
  judges: Judges,
  options: SolveOptions = {},
): Promise<SetChances> {
  return (await solvedChances(pairing, judges, options)) ?? estimatedChances(pairing, judges);
}

/** Null where that is out of reach. */
export async function solvedChances(
  pairing: SetPairing,
  { solutions }: Judges,
  options: SolveOptions,
): Promise<SetChances | null> {
  async function chanceIn(setup: MatchSetup, state: MatchState, seat: number): Promise<number | null> {
    const solved = await solutions.solve(setup, options);
    if (!solved.ok && solved.error.code !== 'cancelled') return null;
    return exactJudge(orRefuse(solved)).beforeThrow(state)[seat]!;
  }
  const [leading, following] = bothWays(pairing);
  const start = orRefuse(startMatch(leading));
  const first = await chanceIn(leading, start, 0);
  if (first === null) return null;
  const second = seatsRotate(start)
    ? await chanceIn(leading, withFreshTurn({ ...start, turn: { seat: 1 } }), 0)
    : await chanceIn(following, orRefuse(startMatch(following)), 1);
  return second === null ? null : { first, second, exact: true };
}

export async function estimatedChances(pairing: SetPairing, { judgeThread }: Judges): Promise<SetChances> {
  const starts = bothWays(pairing).map((setup) => orRefuse(startMatch(setup)));
  const [first, second] = await Promise.all(starts.map((start) => judgeThread.estimate(start)));
  return { first: first!.chances[0]!, second: second!.chances[1]!, exact: false };
}

function bothWays({
  profile,
  dice,
  badge,
  rival,
  rivalBadge,
}: SetPairing): [leading: MatchSetup, following: MatchSetup] {
  const seats = [
    { name: 'Player 1', ...(dice && { dice }), ...(badge && { badge }) },
    { name: 'Player 2', ...(rival && { dice: rival }), ...(rivalBadge && { badge: rivalBadge }) },
  ];
  return [
    { kind: 'virtual', profile, seats },
    { kind: 'virtual', profile, seats: seats.toReversed() },
  ];
}
