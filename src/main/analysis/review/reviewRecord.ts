import type { MatchRecord } from '../../../shared/match';
import { orRefuse, Refusal } from '../../../shared/result';
import type { Review } from '../../../shared/review';
import { replay } from '../../engine/replay';
import { judgeWith } from '../judgeFor';
import { covers } from '../solver/exactJudge';
import type { Solution } from '../solver/model';
import { reviewMatch } from './review';

/** Reviews a saved match: exactly if the solution covers all of it, and otherwise by the estimate. */
export function reviewRecord({ setup, log }: MatchRecord, solution: Solution | null): Review {
  const played = orRefuse(replay(setup, log));
  if (played.state.stage !== 'over' && setup.seats.some(({ secret }) => secret)) {
    throw new Refusal('secret-dice', 'A set of dice is secret, so the review waits until the match is over.');
  }
  const covered = solution && played.moments.every(({ after }) => covers(solution, after));
  return reviewMatch(played, judgeWith(setup.profile, covered ? solution : null));
}
