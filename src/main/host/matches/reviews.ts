import type { Review } from '../../../shared/model/review';
import { solutionFor } from '../../analysis/judge/judgeFor';
import type { ReviewTasks } from '../../analysis/review/review.worker';
import spawn from '../../analysis/review/review.worker?nodeWorker';
import type { Solutions, SolveOptions } from '../../analysis/solver/solutions';
import { refuseWhileSecret } from '../../game/dice/secrets';
import type { History } from '../../store/history/history';
import { replayOf } from '../../store/history/load';
import { saveReview } from '../../store/history/stats/reviews';
import { TaskThread } from '../../workers/TaskThread';

/** Reviews saved matches, off the main thread. */
export class Reviews {
  private readonly thread = new TaskThread<ReviewTasks>(() => spawn({}));
  private readonly history: History;
  private readonly solutions: Solutions;
  private readonly onError: (error: unknown) => void;

  constructor(history: History, solutions: Solutions, onError: (error: unknown) => void) {
    this.onError = onError;
    this.history = history;
    this.solutions = solutions;
  }

  /** Waits for the solver where exact is in reach, and keeps the figures for the statistics. */
  async of(id: string, options?: SolveOptions): Promise<Review> {
    const record = this.history.load(id);
    // A review that would give secret dice away is refused, and so must be their solve, whose progress is shown.
    if (record.setup.seats.some(({ secret }) => secret)) refuseWhileSecret(replayOf(record).state, 'the review');
    const solution = await solutionFor(this.solutions, record.setup, options);
    const review = await this.thread.run('review', { record, solution }, { signal: options?.signal });
    if (review.finished) this.keep(id, record.log.length, review);
    return review;
  }

  estimate(id: string, signal: AbortSignal): Promise<Review> {
    return this.thread.run('review', { record: this.history.load(id), solution: null }, { signal });
  }

  private keep(id: string, steps: number, { exact, players }: Review): void {
    const seats = players.map(({ decisions, errors, conceded }) => ({ decisions, errors: errors - conceded }));
    try {
      this.history.use((connection) => saveReview(connection, id, steps, { exact, seats }));
    } catch (error) {
      // The figures can be worked out again, so a full disk need not keep the review from the player.
      this.onError(error);
    }
  }
}
