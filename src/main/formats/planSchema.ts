import { z } from 'zod';
import { MAX_POINTS } from '../../shared/model/profile';
import { SERIES_KIND, type SeriesKind } from '../../shared/model/series';
import type { MatchPlan } from '../../shared/protocol/channels/match';
import { setupFields } from './matchSchema';
import { MAX_SEATS } from '../../shared/model/match';

export const planSchema: z.ZodType<MatchPlan> = z.strictObject({
  ...setupFields,
  profileId: z.string().max(300).optional(),
  target: z.int().min(1).max(MAX_POINTS).optional(),
  randomFirst: z.boolean().optional(),
  setIds: z.array(z.string().max(300).nullable()).max(MAX_SEATS).optional(),
  series: z
    .custom<SeriesKind>(
      (kind) => typeof kind === 'string' && SERIES_KIND.test(kind),
      'is no kind of series, such as "best3".',
    )
    .optional(),
  remember: z.boolean().optional(),
});
