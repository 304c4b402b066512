import { z } from 'zod';
import type { statsChannels } from '../../../shared/protocol/channels/history';
import { reviewAll } from '../history/backlog';
import type { Handlers } from '../handler';
import type { Services } from '../services';

export const playerIdSchema = z.int().min(1);

export const statsFilterSchema = z.strictObject({
  from: z.number().optional(),
  to: z.number().optional(),
  rules: z.string().max(200).optional(),
  player: playerIdSchema.optional(),
});

export function statsHandlers({
  historyJobs: jobs,
  recovery: { damagedMatches },
  reviews,
  notify,
}: Services): Handlers<typeof statsChannels> {
  const onProgress = (done: number): void => notify('history', 'onProgress', { job: 'reviews', done });
  return {
    overview: {
      input: statsFilterSchema,
      answer: async (filter) => jobs.run('overview', await damagedMatches.without(filter)),
    },
    fairness: {
      input: statsFilterSchema,
      answer: async (filter) => jobs.run('fairness', await damagedMatches.without(filter)),
    },
    review: {
      input: statsFilterSchema,
      answer: (filter) =>
        jobs.runThen('reviews', filter, (ids, signal) =>
          reviewAll(ids, (id) => reviews.of(id, { signal, patient: false }), onProgress),
        ),
    },
  };
}
