import type { Die } from '../../../shared/model/dice';
import type { SetChances } from '../../../shared/model/diceBox';
import type { MatchSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import { startMatch } from '../../game/match/state';
import { firstPlayerWins, startWith } from '../solver/insights';
import type { Solutions, SolveOptions } from '../solver/solutions';
import { chancesAt } from '../solver/solution';
import type { JudgeThread } from '../thinking/JudgeThread';

export interface Pairing {
  profile: Profile;
  dice: readonly Die[];
  /** Null for the default set. */
  rival: readonly Die[] | null;
}

/** The chance that one set beats another between perfect players, or an estimate where the game cannot be solved. */
export async function chancesOfSet(
  { profile, dice, rival }: Pairing,
  { solutions, judgeThread }: { solutions: Solutions; judgeThread: Pick<JudgeThread, 'estimate'> },
  options: SolveOptions = {},
): Promise<SetChances> {
  const seats = [
    { name: 'Your set', dice },
    { name: 'The other set', ...(rival && { dice: rival }) },
  ];
  const leading: MatchSetup = { kind: 'virtual', profile, seats };
  const following = { ...leading, seats: seats.toReversed() };
  const starts = [leading, following].map((setup) => orRefuse(startMatch(setup)));

  const solved = await solutions.solve(leading, options);
  // Only with equal turns does it matter who sits first, rather than who throws next.
  if (solved.ok && profile.end.mode !== 'equal-turns') {
    const second = chancesAt(solved.value, startWith(solved.value, [], 1))[0]!;
    return { first: firstPlayerWins(solved.value), second, exact: true };
  }
  const turned = solved.ok ? await solutions.solve(following, options) : solved;
  if (solved.ok && turned.ok) {
    return { first: firstPlayerWins(solved.value), second: 1 - firstPlayerWins(turned.value), exact: true };
  }
  if (!turned.ok && turned.error.code === 'cancelled') orRefuse(turned);
  const [first, second] = await Promise.all(starts.map((start) => judgeThread.estimate(start)));
  return { first: first?.chances[0] ?? 0, second: second?.chances[1] ?? 0, exact: false };
}
