import type { Review, Timeline } from '../../../shared/model/review';
import { api } from '../../shell/api.svelte';

/** Long enough for most solves, so that the figures seldom change under the reader's eyes. */
const ESTIMATE_AFTER_MS = 1500;

export interface Reviewing {
  timeline: Timeline | undefined;
  /** An estimate stands in while a long solve goes on. */
  review: Review | undefined;
  /** How far the solver has come; null once the review is final. */
  progress: number | null;
  /** Why the match cannot be opened, or why it cannot be reviewed. */
  problem: string | undefined;
}

/** Loads a match's timeline and its review, for as long as the calling component is on screen. */
export function reviewing(id: string): Readonly<Reviewing> {
  let loaded = $state.raw<Reviewing>({ timeline: undefined, review: undefined, progress: 0, problem: undefined });
  const update = (changes: Partial<Reviewing>): void => void (loaded = { ...loaded, ...changes });

  async function load(): Promise<void> {
    const timeline = await api.review.timeline({ id });
    update(timeline.ok ? { timeline: timeline.value } : { problem: timeline.error.message });
  }

  async function review(estimate: boolean): Promise<void> {
    const result = await api.review.match({ id, estimate, patient: false });
    if (estimate && result.ok && loaded.progress !== null) update({ review: result.value });
    if (!estimate)
      update({ progress: null, ...(result.ok ? { review: result.value } : { problem: result.error.message }) });
  }

  $effect(() => {
    void load();
    void review(false);
    const timer = setTimeout(() => loaded.progress !== null && review(true), ESTIMATE_AFTER_MS);
    const stopListening = api.review.onProgress(({ id: solving, done }) => {
      if (solving === id && loaded.progress !== null) update({ progress: done });
    });
    const stopWaiting = api.coach.onSolved(() => loaded.progress === null && !loaded.review?.exact && review(false));
    return (): void => {
      clearTimeout(timer);
      stopWaiting();
      stopListening();
      void api.review.stop();
    };
  });

  return {
    get timeline() {
      return loaded.timeline;
    },
    get review() {
      return loaded.review;
    },
    get progress() {
      return loaded.progress;
    },
    get problem() {
      return loaded.problem;
    },
  };
}
