import { z } from 'zod';
import { MAX_POINTS } from '../../shared/model/profile';
import { MAX_BEST_OF } from '../../shared/model/series';
import type { MatchPlan } from '../../shared/protocol/channels/match';
import { setupFields } from './matchSchema';
import { MAX_SEATS } from '../../shared/model/match';

export const planSchema: z.ZodType<MatchPlan> = z.strictObject({
  ...setupFields,
  profileId: z.string().max(300).optional(),
  target: z.int().min(1).max(MAX_POINTS).optional(),
  randomFirst: z.boolean().optional(),
  setIds: z.array(z.string().max(300).nullable()).max(MAX_SEATS).optional(),
  series: z.union([z.literal('league'), z.int().min(2).max(MAX_BEST_OF)]).optional(),
  remember: z.boolean().optional(),
});
