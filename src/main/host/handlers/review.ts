import { z } from 'zod';
import type { reviewChannels } from '../../../shared/protocol/channels/review';
import { frameOf, timelineOf } from '../../game/view/timeline';
import type { Handlers } from '../handler';
import type { Services } from '../services';
import { whichMatchSchema } from './match';
import { notifier } from '../notices';

export function reviewHandlers({ matches, reviews }: Services): Handlers<typeof reviewChannels> {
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
        const { record, played } = matches.recent(id);
        return frameOf(record, played, Math.min(position, played.moments.length));
      },
    },
    match: {
      input: whichMatchSchema.extend({ estimate: z.boolean().optional(), patient: z.boolean().optional() }),
      answer({ id, estimate, patient }, caller) {
        const signal = caller.jobs.join('review');
        if (estimate) return reviews.estimate(id, signal);
        return reviews.of(id, {
          signal,
          patient,
          onProgress: (done) => notifier([caller])('review', 'onProgress', { id, done }),
        });
      },
    },
    stop: { input: z.void(), answer: (_, { jobs }) => jobs.cancel('review') },
  };
}
