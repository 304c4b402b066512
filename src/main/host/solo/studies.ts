import type { MatchSetup } from '../../../shared/model/match';
import { Refusal } from '../../../shared/model/result';
import type { Review } from '../../../shared/model/review';
import { studiesIn } from '../../analysis/solo/study';
import { MATCH_DAMAGED } from '../../store/history/failures';
import { saveStudies } from '../../store/history/solo/studies';
import type { Services } from '../services';

type Needs = Pick<Services, 'history' | 'reviews'>;

/** Any other table could need a long solve for this one match, which nobody has asked for. */
function isWorthSolving({ seats }: MatchSetup): boolean {
  return seats.length <= 2 && seats.every(({ dice, badge }) => !dice && !badge);
}

/** The review that records and practice go by. */
export function reviewToStudy({ history, reviews }: Needs, id: string, signal: AbortSignal): Promise<Review> {
  return isWorthSolving(history.load(id).setup)
    ? reviews.of(id, { signal, patient: false })
    : reviews.estimate(id, signal);
}

export async function study(needs: Needs, id: string, signal: AbortSignal): Promise<void> {
  const { history } = needs;
  try {
    const steps = history.load(id).log.length;
    const review = await reviewToStudy(needs, id, signal);
    if (review.finished) history.use((connection) => saveStudies(connection, id, { steps, seats: studiesIn(review) }));
  } catch (error) {
    if (!(error instanceof Refusal && ['no-such-match', MATCH_DAMAGED].includes(error.code))) throw error;
    history.use((connection) => saveStudies(connection, id));
  }
}
