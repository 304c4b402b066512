import { Refusal } from '../../../shared/model/result';

const PROGRESS_EVERY_MS = 100;

/** Reviews matches one after another. `review` keeps the figures, and does its work off the main thread. */
export async function reviewAll(
  ids: readonly string[],
  review: (id: string) => Promise<unknown>,
  onProgress: (done: number) => void,
): Promise<void> {
  let reportedAt = performance.now();
  for (const [index, id] of ids.entries()) {
    try {
      await review(id);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'no-such-match')) throw error;
    }
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) continue;
    reportedAt = performance.now();
    onProgress((index + 1) / ids.length);
  }
}
