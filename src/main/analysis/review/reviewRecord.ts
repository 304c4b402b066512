import type { MatchRecord } from '../../../shared/model/match';
import { orRefuse } from '../../../shared/model/result';
import type { Review } from '../../../shared/model/review';
import { replay } from '../../game/match/replay';
import { refuseWhileSecret } from '../../game/dice/secrets';
import { judgeWith } from '../judge/judgeFor';
import { covers } from '../solver/exactJudge';
import type { Solution } from '../solver/solution';
import { reviewMatch } from './review';

/** Reviews a saved match: exactly if the solution covers all of it, and otherwise by the estimate. */
export function reviewRecord({ setup, log }: MatchRecord, solution: Solution | null): Review {
  const played = orRefuse(replay(setup, log));
  refuseWhileSecret(played.state, 'the review');
  const covered = solution && played.moments.every(({ after }) => covers(solution, after));
  return reviewMatch(played, judgeWith(setup.profile, covered ? solution : null));
}
