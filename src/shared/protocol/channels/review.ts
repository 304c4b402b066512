import type { ReplayPoint, Review, Timeline } from '../../model/review';
import type { MatchView } from '../../model/view';
import { notice, request } from './channel';

export const reviewChannels = {
  timeline: request<{ id: string }, Timeline>(),
  /** The table as it stood at a position. */
  frame: request<{ id: string; position: ReplayPoint }, MatchView>(),
  /** Waits for the solver where exact is in reach, unless an `estimate` will do. For `patient`, see `perfectPlay.solve`. */
  match: request<{ id: string; estimate?: boolean; patient?: boolean }, Review>(),
  /** Gives up the reviews that are being waited for. They are refused with the code `cancelled`. */
  stop: request<void, void>(),
  /** How far the solver has come, from 0 to 1. */
  onProgress: notice<{ id: string; done: number }>(),
};
