import { suspicionOf } from '../../src/main/analysis/diceTests/suspicion';
import { estimateJudge } from '../../src/main/analysis/estimate/estimateJudge';
import type { Judge } from '../../src/main/analysis/judge/judge';
import { opponentCalled } from '../../src/main/analysis/opponents';
import type { Opponent } from '../../src/main/analysis/opponents/opponent';
import { playOut } from '../../src/main/analysis/opponents/simulate';
import { earnsTip } from '../../src/main/analysis/solo/road';
import { stateKnownTo } from '../../src/main/game/dice/secrets';
import { randomThrower, type RandomSource } from '../../src/main/game/dice/throwing';
import { replay } from '../../src/main/game/match/replay';
import { winShares } from '../../src/main/game/match/standing';
import { startMatch } from '../../src/main/game/match/state';
import type { MatchEvent, MatchSetup, OpponentId } from '../../src/shared/model/match';
import type { Profile } from '../../src/shared/model/profile';
import { orRefuse } from '../../src/shared/model/result';

/** Where the meter first says "Suspicious". */
const CALLING_FACTOR = 10;

export interface Sitting {
  won: boolean;
  tipped: boolean;
  fined: boolean;
  /** Had the traveller never called a cheat. */
  wonUnaided: boolean;
}

const judges = new Map<number, Judge>();

function judgeOf(profile: Profile): Judge {
  if (!judges.has(profile.end.target)) judges.set(profile.end.target, estimateJudge(profile));
  return judges.get(profile.end.target)!;
}

/** The traveller looks at the meter after each turn of the keeper's. */
function callsCheat(setup: MatchSetup, log: readonly MatchEvent[], keeper: number): boolean {
  const { moments } = orRefuse(replay(setup, log));
  return moments.some(
    ({ after }, index) =>
      after.ended?.seat === keeper &&
      after.stage !== 'over' &&
      suspicionOf(moments.slice(0, index + 1), keeper).factor >= CALLING_FACTOR,
  );
}

/** One match of the road, with the person's seat played in a style. */
export function playSitting(setup: MatchSetup, style: OpponentId, random: RandomSource): Sitting {
  const judge = judgeOf(setup.profile);
  const players = setup.seats.map(({ opponent }, seat): Opponent => {
    const play = opponentCalled(opponent ?? style, judge);
    return (state) => play(stateKnownTo(state, seat));
  });
  const log: MatchEvent[] = [];
  const end = playOut(orRefuse(startMatch(setup)), players, randomThrower(random), log);
  const keeper = setup.seats.findIndex(({ opponent }) => opponent);
  const wonUnaided = winShares(end)[keeper] === 0;
  const { secret, dice } = setup.seats[keeper]!;
  if (secret && callsCheat(setup, log, keeper)) return { won: Boolean(dice), tipped: false, fined: !dice, wonUnaided };
  return { won: wonUnaided, tipped: earnsTip({ setup, log }, judge), fined: false, wonUnaided };
}
