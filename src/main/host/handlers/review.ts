import { z } from 'zod';
import type { reviewChannels } from '../../../shared/protocol/channels/review';
import { frameOf, timelineOf } from '../../game/match/timeline';
import { notify, type Handlers } from '../../desktop/ipc';
import type { Services } from '../services';
import { whichMatchSchema } from './match';

export function reviewHandlers({ matches, reviews }: Services): Handlers<typeof reviewChannels> {
  let waiting = new AbortController();
  return {
    timeline: {
      input: whichMatchSchema,
      answer({ id }) {
        const { record, played } = matches.open(id);
        return timelineOf(record, played);
      },
    },
    frame: {
      input: whichMatchSchema.extend({ position: z.int().min(0) }),
      answer({ id, position }) {
        const { record, played } = matches.open(id);
        return frameOf(record, played, Math.min(position, played.moments.length));
      },
    },
    match: {
      input: whichMatchSchema.extend({ estimate: z.boolean().optional() }),
      answer({ id, estimate }) {
        const { signal } = waiting;
        if (estimate) return reviews.estimate(id, signal);
        return reviews.of(id, { signal, onProgress: (done) => notify('review', 'onProgress', { id, done }) });
      },
    },
    stop: {
      input: z.void(),
      answer() {
        waiting.abort();
        waiting = new AbortController();
      },
    },
  };
}
