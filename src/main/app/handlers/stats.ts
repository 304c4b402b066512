import { z } from 'zod';
import type { statsChannels } from '../../../shared/api/history';
import type { Handlers } from '../ipc';
import type { Services } from '../services';

export const playerIdSchema = z.int().min(1);

export const statsFilterSchema = z.strictObject({
  from: z.number().optional(),
  to: z.number().optional(),
  rules: z.string().max(200).optional(),
  player: playerIdSchema.optional(),
});

export function statsHandlers({ historyJobs: jobs }: Services): Handlers<typeof statsChannels> {
  return {
    overview: { input: statsFilterSchema, answer: (filter) => jobs.run('overview', filter) },
    fairness: { input: statsFilterSchema, answer: (filter) => jobs.run('fairness', filter) },
  };
}
