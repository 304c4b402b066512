import { Refusal } from '../../../shared/model/result';
import { MATCH_DAMAGED } from '../../store/history/failures';
import { throttled } from '../../workers/jobs';

/** Reviews matches one after another. `review` keeps the figures, and does its work off the main thread. */
export async function reviewAll(
  ids: readonly string[],
  review: (id: string) => Promise<unknown>,
  onProgress: (done: number) => void,
): Promise<void> {
  const report = throttled(onProgress);
  for (const [index, id] of ids.entries()) {
    try {
      await review(id);
    } catch (error) {
      if (!(error instanceof Refusal && ['no-such-match', MATCH_DAMAGED].includes(error.code))) throw error;
    }
    report((index + 1) / ids.length);
  }
}
